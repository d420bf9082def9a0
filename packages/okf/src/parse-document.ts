import { type CheckedKeys, checkKeys, type DocumentKind } from "./check-keys.js";
import { splitFrontMatter } from "./front-matter.js";
import { type Checked, type Issue, type Place, type Problem, problemIssue } from "./issue.js";
import { parseYaml } from "./parse-yaml.js";
import { MAX_BYTES, tooLarge } from "./size-limit.js";
import { closest, type Tree, toValue } from "./tree.js";
import type { WrittenAt } from "./validate.js";

/** A document that passed its checks. */
export interface Document<Value> {
  readonly value: Value;
  /** The Markdown after the front matter, with `\n` for line ends. */
  readonly body: string;
  /** Gives a problem that is found later its place in the file. */
  readonly locate: (problem: Problem) => Issue;
}

/**
 * Reads Markdown with YAML front matter. Issues name `file` and come in the order of the text.
 *
 * @example
 * const schema = table({ owner: z.string() });
 * const result = parseDocument("---\nowner: billing\n---\n", "page.md", { schema });
 * if (result.ok) console.log(result.value.owner); // billing
 */
export function parseDocument<Value>(
  source: string,
  file: string,
  kind: DocumentKind<Value>,
): Checked<Document<Value>> {
  return parseDocumentWith(source, file, (keys, writtenAt) => checkKeys(keys, kind, writtenAt));
}

/** Reads the front matter, hands it to `check` as a plain value, and locates what that finds. */
export function parseDocumentWith<Result extends object>(
  source: string,
  file: string,
  check: (keys: unknown, writtenAt: WrittenAt) => CheckedKeys<Result>,
): Checked<Result & Omit<Document<unknown>, "value">> {
  if (Buffer.byteLength(source) > MAX_BYTES) return { ok: false, issues: [tooLarge(file)] };
  const parts = splitFrontMatter(source, file);
  if (!parts.ok) return parts;
  const yaml = parseYaml(parts.yaml, file);
  if (!yaml.ok) return yaml;

  const locate = (problem: Problem): Issue => ({
    ...problemIssue(file, problem),
    ...yaml.positionOf(offsetOf(problem, yaml.tree)),
  });
  const checked = check(toValue(yaml.tree), (place) => textAt(yaml.tree, place));
  if (checked.ok) return { ...checked, body: parts.body, locate };
  const issues = checked.problems.map(locate);
  return { ok: false, issues: issues.sort((a, b) => a.line - b.line || a.column - b.column) };
}

function textAt(root: Tree, place: Place): string | undefined {
  const tree = closest(root, place);
  return tree.kind === "scalar" ? tree.written : undefined;
}

/** A list or mapping is pointed at by its key, since its own start is its first item's too. */
function offsetOf({ code, at }: Problem, root: Tree): number {
  const tree = closest(root, at);
  const isAtValue = tree.kind === "scalar" && code !== "unknown_key" && code !== "missing_key";
  return isAtValue ? tree.offset : (tree.keyOffset ?? tree.offset);
}
