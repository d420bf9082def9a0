// A key that lost its indentation is often still YAML: it becomes an unknown or a second key of a
// mapping further out. So it is moved back in, to see whether it is at home there.
import { WRITTEN_TWICE } from "./build-tree.js";
import type { Issue } from "./issue.js";

type IssuesIn = (text: string) => readonly Issue[];

/** Each attempt checks the whole text again. */
const MAX_CHARACTERS = 32_000;
const MAX_COLUMNS = 4;
const USUAL_STEP = 2;

const indentOf = (line: string): number => line.search(/[^ ]|$/);
const isBlank = (line: string): boolean => /^ *(?:#|$)/.test(line);

/** The issues of a text, with advice to indent a key in place of those that this would mend. */
export function withIndentAdvice(text: string, issues: Issue[], issuesIn: IssuesIn): Issue[] {
  const suspect = issues.find((one) => one.code === "unknown_key" || one.message === WRITTEN_TWICE);
  if (!suspect || text.length > MAX_CHARACTERS) return issues;
  const lines = text.split("\n");
  const at = suspect.line - 1;
  const indent = indentOf(lines[at] ?? "");
  if (suspect.column !== indent + 1) return issues;

  for (const column of columnsAbove(lines, at)) {
    for (const end of new Set([at + 1, endOfBlock(lines, at)])) {
      const shift = " ".repeat(column - indent);
      const moved = lines.map((line, index) => (index >= at && index < end ? shift + line : line));
      const left = issuesIn(moved.join("\n"));
      if (!mends(left, suspect) || !isKnownKey(moved, at, issuesIn)) continue;
      const others = issues.filter((one) => left.some((still) => isSame(one, still)));
      const advised = { ...suspect, message: adviceFor(suspect, shift.length) };
      return [...others, advised].sort((a, b) => a.line - b.line);
    }
  }
  return issues;
}

/** Where the keys stand that are between a line and the last one that is no further in. */
function columnsAbove(lines: readonly string[], at: number): number[] {
  const indent = indentOf(lines[at] ?? "");
  const above = lines.slice(0, at).filter((line) => !isBlank(line));
  const columns = above.map((line) => line.search(/[^ -]|$/));
  const inside = columns.slice(columns.findLastIndex((column) => column <= indent) + 1);
  return [...new Set([...inside.reverse(), indent + USUAL_STEP])].slice(0, MAX_COLUMNS);
}

function endOfBlock(lines: readonly string[], at: number): number {
  const indent = indentOf(lines[at] ?? "");
  const end = lines.findIndex(
    (line, index) => index > at && !isBlank(line) && line.search(/[^ -]|$/) <= indent,
  );
  return end === -1 ? lines.length : end;
}

function mends(left: readonly Issue[], suspect: Issue): boolean {
  return left.every(({ code, line }) => code !== "yaml_syntax" && line !== suspect.line);
}

/** In a mapping of free names, or in a block of text, any key would pass. That proves nothing. */
function isKnownKey(lines: readonly string[], at: number, issuesIn: IssuesIn): boolean {
  const renamed = lines.with(at, (lines[at] ?? "").replace(/^ */, "$&no_such_"));
  return issuesIn(renamed.join("\n")).some(
    ({ code, line }) => code === "unknown_key" && line === at + 1,
  );
}

function isSame(one: Issue, other: Issue): boolean {
  return one.line === other.line && one.message === other.message;
}

function adviceFor({ code }: Issue, spaces: number): string {
  const fault = code === "unknown_key" ? "is not known" : "is already there";
  return `This key ${fault} at this level, but fits the entry above. Indent it by ${spaces} more spaces.`;
}
