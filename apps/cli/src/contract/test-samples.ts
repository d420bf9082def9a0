import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { type ContractSet, loadContracts } from "@factgate/contract-dsl";
import type { Facts } from "@factgate/projection";
import {
  choosableOf,
  chooseAll,
  describeDrift,
  receiveMarked,
  unwrap,
} from "@factgate/projection/internal";
import { contractRoot } from "../contracts.js";
import { FAILED, Failure, hasCode, withFile } from "../failure.js";
import { readJson, readReply } from "../input.js";
import { coloursFor, counted, plain, print } from "../terminal.js";
import { replaceFile } from "../write-file.js";
import { differences } from "./differences.js";
import { sampleIdOf } from "./sample-names.js";

interface Flags {
  readonly samples: string;
  readonly update?: boolean;
}

const SUFFIX = ".facts";
const MAX_DIFFERENCES = 10;

/** Holds the facts of each sample to those in the file beside it. */
export async function testSamples(dir: string | undefined, flags: Flags): Promise<void> {
  const contracts = await loadContracts(contractRoot(dir));
  const names = await sampleNamesIn(flags.samples);
  const { green, red } = coloursFor(process.stdout);
  let failed = 0;
  for (const name of names) {
    const faults = await faultsOf(name, contracts, flags).catch((error) => {
      if (!hasCode(error)) throw error;
      return [error.message];
    });
    if (faults.length > 0) failed++;
    const verdict = faults.length > 0 ? red("FAIL") : green("ok  ");
    await print([`${verdict} ${plain(name)}`, ...faults.map(plain)].join("\n     "));
  }
  await print(`${counted(names.length, "sample")}, ${failed} failed.`);
  if (failed > 0) process.exitCode = FAILED;
}

/** A sample whose facts are there counts even if it is gone, so that its loss is noticed. */
async function sampleNamesIn(folder: string): Promise<string[]> {
  const files = await withFile(folder, () => readdir(folder));
  const names = files
    .map((name) => (name.endsWith(SUFFIX) ? name.slice(0, -SUFFIX.length) : name))
    .filter((name) => /^[^.].*\.(?:json|txt)$/.test(name));
  if (names.length > 0) return [...new Set(names)].sort();
  throw new Failure("usage", `${folder} has no <schema id>.<name>.json or .txt.`);
}

async function faultsOf(name: string, contracts: ContractSet, flags: Flags): Promise<string[]> {
  const schema = sampleIdOf(name);
  if (schema === undefined) return ["Name it <schema id>.<name>.json or .txt."];
  const file = join(flags.samples, name);
  const reply = unwrap(await readReply(file));
  const [{ contract } = {}] = await chooseAll(contracts, [choosableOf(reply)], { schema });
  if (!contract) return [`No contract covers ${schema}.`];

  const { projection } = receiveMarked(contract, reply);
  const drift = (projection.drift ?? []).map((one) => `${one.code}: ${describeDrift(one)}`);
  if (!flags.update) return [...drift, ...(await compare(projection.facts, file + SUFFIX))];
  await replaceFile(file + SUFFIX, `${JSON.stringify(projection.facts, null, 2)}\n`);
  return drift;
}

async function compare(facts: Facts, file: string): Promise<string[]> {
  if (!existsSync(file)) return [`${file} is missing. Write it with --update, and review it.`];
  const found = [...differences(await readJson(file), facts)];
  const more = found.length - MAX_DIFFERENCES;
  return [...found.slice(0, MAX_DIFFERENCES), ...(more > 0 ? [`and ${more} more`] : [])];
}
