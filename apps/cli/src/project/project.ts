import { loadContract, loadContracts } from "@factgate/contract-dsl";
import { type ProjectionResult, projectAll, type UnmatchedMode } from "@factgate/projection";
import { readJsonFiles } from "../input.js";
import { counted, print, printJson, printProblem } from "../terminal.js";
import { projectLines } from "./project-lines.js";
import { type TextFlags, textWriterFor } from "./text-writer.js";

interface Flags extends TextFlags {
  readonly contracts?: string;
  readonly contract?: string;
  readonly schema?: string;
  readonly unmatched: UnmatchedMode;
  readonly jsonl?: boolean;
}

export async function project(files: string[], flags: Flags): Promise<void> {
  const toText = await textWriterFor(flags);
  const source = flags.contract
    ? await loadContract(flags.contract)
    : await loadContracts(flags.contracts ?? (process.env.CONTRACT_ROOT || undefined));

  const unmatched = { withoutId: 0, withId: 0 };
  const run = async (replies: unknown[]): Promise<ProjectionResult> => {
    const result = await projectAll(source, replies, flags);
    for (const { schema } of result.unmatched)
      unmatched[schema === null ? "withoutId" : "withId"]++;
    return result;
  };

  if (flags.jsonl) {
    await projectLines(files, async (reply) => {
      const result = await run([reply]);
      return toText ? toText(result) : result;
    });
  } else {
    const result = await run(await readJsonFiles(files));
    await (toText ? print(toText(result)) : printJson(result));
  }
  reportUnmatched(unmatched.withoutId, "no schema id. Give --schema or --contract");
  reportUnmatched(unmatched.withId, "no contract has the schema id. Check --contracts");
}

function reportUnmatched(count: number, cause: string): void {
  if (count > 0) printProblem(`${counted(count, "reply", "replies")} unmatched: ${cause}.`);
}
