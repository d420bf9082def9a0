import { type CheckedKeys, checkKeys, type DocumentKind } from "./check-keys.js";
import { checkYaml } from "./check-yaml.js";
import { splitFrontMatter } from "./front-matter.js";
import type { Checked, Issue, Problem } from "./issue.js";
import { isTooLarge, tooLarge } from "./size-limit.js";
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
  if (isTooLarge(source)) return { ok: false, issues: [tooLarge(file)] };
  const parts = splitFrontMatter(source, file);
  if (!parts.ok) return parts;
  const checked = checkYaml(parts.yaml, file, check);
  return checked.ok ? { ...checked, body: parts.body } : checked;
}
