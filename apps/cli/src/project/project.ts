import { loadContract } from "@factgate/contract-dsl";
import type {
  Contract,
  ContractSource,
  ProjectionResult,
  UnmatchedMode,
} from "@factgate/projection";
import { projectReplies } from "@factgate/projection";
import { candidatesFor, NO_DATA_PART, readsText } from "@factgate/projection/internal";
import { withContracts } from "../contracts.js";
import { DriftReporter } from "../drift-reporter.js";
import { FAILED } from "../failure.js";
import { readReplies } from "../input.js";
import { counted, print, printJson, printProblem } from "../terminal.js";
import { projectLines } from "./project-lines.js";
import { type TextFlags, textWriterFor } from "./text-writer.js";

interface Flags extends TextFlags {
  readonly contracts?: string;
  readonly contract?: string;
  readonly schema?: string;
  readonly unmatched: UnmatchedMode;
  readonly jsonl?: boolean;
  readonly strict?: boolean;
}

export async function project(files: string[], flags: Flags): Promise<void> {
  if (flags.contract) return projectWith(await loadContract(flags.contract), files, flags);
  return withContracts(flags.contracts, (contracts) => projectWith(contracts, files, flags));
}

async function projectWith(source: ContractSource | Contract, files: string[], flags: Flags) {
  const toText = await textWriterFor(flags);
  const unmatched = { withoutId: 0, withId: 0 };
  const drift = new DriftReporter();
  const run = async (replies: unknown[]): Promise<ProjectionResult> => {
    const result = await projectReplies(source, replies, flags);
    drift.report(result.matched);
    for (const { schema } of result.unmatched) {
      unmatched[schema === null ? "withoutId" : "withId"]++;
    }
    return result;
  };

  if (flags.jsonl) {
    await projectLines(files, async (reply) => {
      const result = await run([reply]);
      return toText ? toText(result) : result;
    });
  } else {
    const result = await run(await readReplies(files, await mayBeText(source, flags)));
    if (result.matched.length + result.unmatched.length === 0) printProblem(NO_DATA_PART);
    await (toText ? print(toText(result)) : printJson(result));
  }
  reportUnmatched(
    unmatched.withoutId,
    "no schema id. Give --schema or --contract, or add match to a contract",
  );
  reportUnmatched(unmatched.withId, "no contract has the schema id. Check --contracts");
  if (flags.strict && drift.hasDrift) process.exitCode = FAILED;
}

async function mayBeText(source: ContractSource | Contract, { schema }: Flags): Promise<boolean> {
  if (!("select" in source)) return readsText(source);
  if (schema === undefined) return false;
  const { own, variants } = await candidatesFor(source, schema);
  return [own, ...variants].some((contract) => contract && readsText(contract));
}

function reportUnmatched(count: number, cause: string): void {
  if (count > 0) printProblem(`${counted(count, "reply", "replies")} unmatched: ${cause}.`);
}
