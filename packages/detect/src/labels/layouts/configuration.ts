// Tells a line of a configuration file from one of a program or a page, by the lines around it.
import { oneOf } from "../../patterns.js";
import type { Range } from "../../span.js";
import { isNearCode } from "./near-code.js";

const REACH = 400;
const NEIGHBOURS = 4;
const KEY_AND_SIGN = /^\s*(?:- )?[\w.-]+ *([:=])[ \t]*$/;
const NOTHING_MORE = /^\s*(?:#|$)/;
const SECTION = /^\[[\w. "-]+\]$/;
const SETTING = oneOf(
  "",
  /^(?:- )?[\w./-]+ *(?::$|: |=)(?!.*(?:[,{([]|\D;|[ =]\d+;|\w\(.*\))$)/,
  /^(?:$|[#;]|---$|- \S+$)/,
  SECTION,
);

/** Whether a value is all that follows its key on a line, among lines that are settings too. */
export function isInConfiguration(text: string, { start, end }: Range): boolean {
  const above = text.slice(Math.max(0, start - REACH), start).split("\n");
  const below = text.slice(end, end + REACH).split("\n");
  const sign = KEY_AND_SIGN.exec(above.pop() ?? "")?.[1];
  if (!sign || !NOTHING_MORE.test(below.shift() ?? "") || isNearCode(text, start)) return false;
  // A line at the end of the reach is not whole.
  if (start > REACH) above.shift();
  if (end + REACH < text.length) below.pop();
  const before = inSameBlock(above.reverse());
  // Without a section, `a = b` is as likely an assignment.
  if (sign === "=" && !before.some((line) => SECTION.test(line))) return false;
  return [before, inSameBlock(below)].every((lines) =>
    lines.slice(0, NEIGHBOURS).every((line) => SETTING.test(line)),
  );
}

/** The lines up to a fence of Markdown, trimmed. */
function inSameBlock(lines: readonly string[]): string[] {
  const all = lines.map((line) => line.trim());
  const fence = all.findIndex((line) => line.startsWith("```"));
  return fence === -1 ? all : all.slice(0, fence);
}
