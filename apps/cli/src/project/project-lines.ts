import { type Line, linesOf } from "@factgate/mcp/internal";
import { parseJson } from "@factgate/path";
import { causeOf, FAILED, hasCode, withFile } from "../failure.js";
import { decode, MAX_DOCUMENT_BYTES, open, tooLarge } from "../input.js";
import { counted, print, printProblem, showProgress } from "../terminal.js";

type Answer = (reply: unknown) => Promise<unknown>;

interface Tally {
  answered: number;
  failed: number;
}

/** Prints a line of JSON for each line of the files. A bad line gives an error in its place. */
export async function projectLines(files: readonly string[], answer: Answer): Promise<void> {
  const tally: Tally = { answered: 0, failed: 0 };
  for (const file of files) await withFile(file, () => projectFile(file, answer, tally));
  if (tally.failed === 0) return;
  printProblem(`${tally.failed} of ${counted(tally.answered, "line")} failed.`);
  process.exitCode = FAILED;
}

async function projectFile(file: string, answer: Answer, tally: Tally): Promise<void> {
  let number = 0;
  for await (const lines of linesOf(open(file), MAX_DOCUMENT_BYTES)) {
    const results: string[] = [];
    for (const line of lines) {
      const result = await answerLine(line, ++number, answer, tally);
      if (result !== undefined) results.push(JSON.stringify(result));
    }
    tally.answered += results.length;
    if (results.length > 0) await print(results.join("\n"));
    if (!process.stdout.isTTY) showProgress(counted(tally.answered, "line"));
  }
  showProgress("");
}

async function answerLine(line: Line, number: number, answer: Answer, tally: Tally) {
  try {
    if (line === null) throw tooLarge();
    const text = decode(line);
    return text.trim() === "" ? undefined : await answer(parseJson(text));
  } catch (error) {
    if (!hasCode(error)) throw error;
    tally.failed++;
    const code = error instanceof TypeError ? "invalid_json" : error.code;
    return { error: { code, message: causeOf(error), line: number } };
  }
}
