import type { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { stripVTControlCharacters } from "node:util";
import { maskText } from "@factgate/detect";

const MAX_LINES = 10;
const MAX_LENGTH = 2000;
/** Far more than is shown, since a secret of many lines is known by its first. */
const KEPT_LENGTH = 32 * 1024;

/** Passes a program's stderr on, and gives its last lines, masked and without the run's token. */
export async function lastLinesOf(stderr: Readable, token: string): Promise<string> {
  let tail = "";
  let isCut = false;
  stderr.pipe(process.stderr, { end: false });
  const decoder = new TextDecoder();
  stderr.on("data", (chunk) => {
    tail += decoder.decode(chunk, { stream: true });
    isCut ||= tail.length > KEPT_LENGTH;
    tail = tail.slice(-KEPT_LENGTH);
  });
  await finished(stderr);

  // What is left of a value that was cut in two would not be recognised.
  const whole = isCut ? tail.replace(/^\S*/, "") : tail;
  const masked = maskText(stripVTControlCharacters(whole).replaceAll(token, "[secret]"));
  const lines = masked.split(/[\r\n]+/).filter((line) => line.trim() !== "");
  return [...lines.slice(-MAX_LINES).join("\n")].slice(-MAX_LENGTH).join("");
}
