import matter from "gray-matter";
import { type Checked, fileIssue } from "./issue.js";

interface Parts {
  /** With a blank line for each line before it, so that its positions are those of the file. */
  readonly yaml: string;
  readonly body: string;
}

const FENCE = "---";
const ignore = () => ({});
/** gray-matter only splits. Left alone, it would parse YAML its own way and run JavaScript. */
const SPLIT_ONLY = { engines: { yaml: ignore, javascript: ignore } };

/** Splits a document at its fences. Line ends become `\n` in both parts. */
export function splitFrontMatter(source: string, file: string): Checked<Parts> {
  const whole = source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const text = whole.trimStart();
  const before = whole.slice(0, whole.length - text.length);
  const refuse = (offset: number, message: string): Checked<Parts> => {
    const line = (before + text.slice(0, offset)).split("\n").length;
    return { ok: false, issues: [{ ...fileIssue(file, "front_matter", message), line }] };
  };

  if (!text.startsWith(FENCE)) {
    return refuse(0, "The file has no front matter. Start it with YAML between two lines of ---.");
  }
  const opening = lineAt(text, 0);
  if (opening.trimEnd() !== FENCE) {
    return refuse(0, "Front matter is only ever YAML. Write --- alone on this line.");
  }

  const yaml = matter(FENCE + text.slice(opening.length), SPLIT_ONLY).matter ?? "";
  const closingAt = opening.length + yaml.length + 1;
  if (closingAt > text.length) {
    return refuse(0, "The front matter never ends. Add an unindented line of --- after it.");
  }
  const closing = lineAt(text, closingAt);
  if (closing.trimEnd() !== FENCE) {
    return refuse(closingAt, "Front matter ends with --- alone on a line. Remove the rest.");
  }
  const body = text.slice(closingAt + closing.length + 1);
  return { ok: true, yaml: `${before.replace(/[^\n]/g, "")}${yaml}\n`, body };
}

function lineAt(text: string, offset: number): string {
  const end = text.indexOf("\n", offset);
  return text.slice(offset, end === -1 ? undefined : end);
}
