import { Lexer, LineCounter, Parser, parseDocument } from "yaml";
import { buildTree, type Fault } from "./build-tree.js";
import { type Checked, fileIssue, type Issue } from "./issue.js";
import { MAX_DEPTH, TOO_DEEP } from "./plain-value.js";
import { syntaxFaults } from "./syntax-faults.js";
import { type Tree, toValue } from "./tree.js";

interface ParsedYaml {
  readonly tree: Tree;
  readonly positionOf: (offset: number) => Pick<Issue, "line" | "column">;
}

const OPTIONS = {
  schema: "core",
  stringKeys: true,
  resolveKnownTags: false,
  prettyErrors: false,
  // The parser's check is quadratic; `buildTree` makes its own.
  uniqueKeys: false,
} as const;

/** Reads YAML 1.2 with merge keys. A key is always text, as it was written. */
export function parseYaml(text: string, file: string): Checked<ParsedYaml> {
  const lineCounter = new LineCounter();
  const positionOf = (offset: number) => {
    const { line, col } = lineCounter.linePos(Math.min(offset, text.length - 1));
    // Text that was refused before it was parsed has no lines yet.
    return line === 0 ? { line: 1, column: 1 } : { line, column: col };
  };

  const { tree, faults } = readTree(text, lineCounter);
  if (tree && faults.length === 0) return { ok: true, tree, positionOf };

  // One slip sets off several faults on its line, and only the first says anything.
  const issues = new Map<number, Issue>();
  for (const { code, message, offset } of faults) {
    const issue = { ...fileIssue(file, code, message), ...positionOf(offset) };
    if (!issues.has(issue.line)) issues.set(issue.line, issue);
  }
  return { ok: false, issues: [...issues.values()] };
}

/** A whole YAML file as plain data, within the same bounds on depth and aliases as front matter. */
export function parseYamlValue(text: string, file: string): Checked<{ value: unknown }> {
  const yaml = parseYaml(text.replace(/\r\n?/g, "\n"), file);
  return yaml.ok ? { ok: true, value: toValue(yaml.tree) } : yaml;
}

function readTree(text: string, lineCounter: LineCounter): { tree?: Tree; faults: Fault[] } {
  if (isTooDeepToParse(text))
    return { faults: [{ code: "too_large", message: TOO_DEEP, offset: 0 }] };
  const document = parseDocument(text, { ...OPTIONS, lineCounter });
  const { contents, errors, warnings } = document;
  // An unknown tag is only a warning to the parser, but `label: !urgent` would lose its text.
  const refused = [...errors, ...warnings.filter(({ code }) => code === "TAG_RESOLVE_FAILED")];
  if (refused.length === 0) return buildTree(contents);
  const errorsIn = (other: string) =>
    isTooDeepToParse(other) ? refused : parseDocument(other, OPTIONS).errors;
  return { faults: syntaxFaults(text, document, refused, errorsIn) };
}

/** Asked first, since a stack overflow in the composer can end the process rather than throw. */
function isTooDeepToParse(text: string): boolean {
  // Each level needs one of these signs.
  if ((text.match(/[[{:?-]/g)?.length ?? 0) < MAX_DEPTH) return false;
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    if (parser.stack.length > 2 * MAX_DEPTH) return true;
  }
  return false;
}
