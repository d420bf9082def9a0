import type { Issue } from "@factgate/okf";
import { coloursFor, plain } from "./terminal.js";

const MAX_EXCERPT = 160;
const WIDE = /[\p{sc=Hangul}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{Emoji_Presentation}]/gu;

/** Each issue with its place, the line itself and a mark under the fault. */
export async function formatIssues(
  issues: readonly Issue[],
  severity: "error" | "warning",
  stream: NodeJS.WriteStream,
): Promise<string> {
  const { bold, dim, red, yellow } = coloursFor(stream);
  const tint = severity === "error" ? red : yellow;
  const sources = await linesByFile(issues);
  const blocks = issues.map(({ file, line, column, code, message }) => {
    const text = sources.get(file)?.[line - 1];
    const place = text === undefined ? file : `${file}:${line}:${column}`;
    const heading = `${bold(plain(place))} ${tint(`${severity} ${code}`)}\n  ${plain(message)}`;
    if (text === undefined) return heading;

    const start = Math.max(0, column - MAX_EXCERPT / 2);
    const shown = (end: number) => plain(text.slice(start, end).replaceAll("\t", " "));
    const indent = " ".repeat(shown(column - 1).replace(WIDE, "  ").length);
    const gutter = " ".repeat(String(line).length);
    return [
      heading,
      `  ${dim(`${line} |`)} ${shown(start + MAX_EXCERPT)}`,
      `  ${dim(`${gutter} |`)} ${indent}${tint("^")}`,
    ].join("\n");
  });
  return blocks.join("\n\n");
}

async function linesByFile(issues: readonly Issue[]): Promise<Map<string, string[]>> {
  const { readSource } = await import("@factgate/okf/internal");
  const lines = new Map<string, string[]>();
  const readable = issues.filter(({ code }) => code !== "unreadable");
  for (const file of new Set(readable.map((issue) => issue.file))) {
    const read = await readSource(file);
    if (read.ok) lines.set(file, read.source.split(/\r\n?|\n/));
  }
  return lines;
}
