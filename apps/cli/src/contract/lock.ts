import { existsSync } from "node:fs";
import { join } from "node:path";
import { checkContracts, compareLocks, IssueError, lockOf } from "@factgate/contract-dsl";
import { contractRoot } from "../contracts.js";
import { FAILED, Failure, withFile } from "../failure.js";
import type { OutputMode } from "../flags.js";
import { readText } from "../input.js";
import { plain, print, printJson, printProblem } from "../terminal.js";
import { replaceFile } from "../write-file.js";

export async function lock(
  dir: string | undefined,
  flags: { check?: boolean; output: OutputMode },
): Promise<void> {
  const { contracts, issues, folder } = await checkContracts(contractRoot(dir));
  if (issues.length > 0) throw new IssueError(issues);
  if (folder === undefined)
    throw new Failure("usage", "There is no okf-contracts or okf. Name a folder.");
  const file = join(folder, "contracts.lock");
  const current = lockOf(contracts);
  if (!flags.check) {
    await replaceFile(file, current);
    return console.error(`Wrote ${plain(file)}.`);
  }

  const isLocked = existsSync(file);
  const locked = isLocked ? await readText(file) : lockOf([]);
  const changes = await withFile(file, async () => compareLocks(locked, current));
  if (flags.output === "json") await printJson({ changes });
  else for (const { message } of changes) await print(plain(message));
  if (isLocked && changes.length === 0) return console.error(`${plain(file)} is current.`);
  printProblem(
    `${file} is ${isLocked ? "out of date" : "missing"}. If all this is meant, run factgate contract lock.`,
  );
  process.exitCode = FAILED;
}
