import { type Conversation, createConversation } from "@factgate/conversation";
import { textWithoutBinary } from "@factgate/projection/internal";
import { hasCode, reportFailure, withFile } from "../failure.js";
import type { OutputMode } from "../flags.js";
import { readText } from "../input.js";
import { readPolicy } from "../policy.js";
import { plain, print, printJson, printProblem } from "../terminal.js";

interface Flags {
  readonly policy?: string;
  readonly output: OutputMode;
}

/** Where a hidden value stands, and why it is hidden. */
interface Finding {
  readonly file: string;
  readonly line: number;
  readonly kind: string;
  readonly reason: string;
}

export async function scan(files: readonly string[], { policy, output }: Flags): Promise<void> {
  const conversation = createConversation({ contracts: [], ...(await readPolicy(policy)) });
  const findings: Finding[][] = [];
  for (const file of files) {
    try {
      const text = await readIfText(file);
      if (text === undefined) printProblem(`${file} is binary or not UTF-8, so it is not shown.`);
      else if (output === "json") findings.push(await findingsIn(conversation, file, text));
      else await printShown(conversation, file, text, files.length > 1);
    } catch (error) {
      // One file that cannot be read must not cost the others their turn.
      process.exitCode = await reportFailure(error);
    }
  }
  if (output === "json") await printJson(findings.flat());
}

async function readIfText(file: string): Promise<string | undefined> {
  try {
    const text = await readText(file);
    return text.includes("\0") ? undefined : text;
  } catch (error) {
    if (hasCode(error) && error.code === "ERR_ENCODING_INVALID_ENCODED_DATA") return undefined;
    throw error;
  }
}

async function findingsIn(
  conversation: Conversation,
  file: string,
  text: string,
): Promise<Finding[]> {
  const { spans } = await withFile(file, () => conversation.scan(text));
  let [line, counted] = [1, 0];
  return spans.map(({ start, kind, reason }) => {
    line += text.slice(counted, start).match(/\r\n?|\n/g)?.length ?? 0;
    counted = start;
    return { file, line, kind, reason };
  });
}

async function printShown(
  conversation: Conversation,
  file: string,
  text: string,
  hasHeading: boolean,
): Promise<void> {
  const scanned = await withFile(file, () => conversation.scan(textWithoutBinary(text)));
  const shown = scanned.text.replace(/\n$/, "");
  if (hasHeading) await print(`==> ${plain(file)} <==`);
  // A file's control codes could make a terminal hide what a model would see.
  await print(process.stdout.isTTY ? shown.replace(/[^\t\r\n]+|\r(?!\n|$)/g, plain) : shown);
}
