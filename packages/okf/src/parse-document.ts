import type { z } from "zod";
import { EXTENSION_KEY } from "./document-keys.js";
import { splitFrontMatter } from "./front-matter.js";
import { type Checked, type Issue, type Problem, printPlace } from "./issue.js";
import { parseYaml } from "./parse-yaml.js";
import { MAX_BYTES, tooLarge } from "./size-limit.js";
import { closest, type Tree } from "./tree.js";
import { validate } from "./validate.js";

/** What a kind of document must look like. */
export interface DocumentKind<Value> {
  readonly schema: z.ZodType<Value>;
  /**
   * Finds faults that span several keys. It gets the front matter even if the schema refused it,
   * so that all issues are reported at once.
   */
  readonly check?: (frontMatter: unknown) => Problem[];
}

/** A document that passed its checks. */
export interface Document<Value> {
  readonly value: Value;
  /** The Markdown after the front matter, with `\n` for line ends. */
  readonly body: string;
  /** Gives a problem that is found later its place in the file. */
  readonly locate: (problem: Problem) => Issue;
}

/** Reads Markdown with YAML front matter. Issues name `file` and come in the order of the text. */
export function parseDocument<Value>(
  source: string,
  file: string,
  { schema, check }: DocumentKind<Value>,
): Checked<Document<Value>> {
  if (Buffer.byteLength(source) > MAX_BYTES) return { ok: false, issues: [tooLarge(file)] };
  const parts = splitFrontMatter(source, file);
  if (!parts.ok) return parts;
  const yaml = parseYaml(parts.yaml, file);
  if (!yaml.ok) return yaml;

  const tree = checkedPart(yaml.tree);
  const locate = (problem: Problem): Issue => ({
    code: problem.code,
    message: problem.message,
    file,
    ...yaml.positionOf(offsetOf(problem, tree)),
    path: printPlace(problem.at),
  });
  if (tree.kind !== "mapping") {
    const message = "Front matter must be a mapping, with key: value on each line.";
    return { ok: false, issues: [locate({ code: "front_matter", message, at: [] })] };
  }

  const { input, result, problems } = validate(tree, schema);
  const issues = [...problems, ...(check?.(input) ?? [])].map(locate);
  if (result.success && issues.length === 0) {
    return { ok: true, value: result.data, body: parts.body, locate };
  }
  return { ok: false, issues: issues.sort((a, b) => a.line - b.line || a.column - b.column) };
}

/** Front matter without its `x-` keys. If it is empty, it is a mapping that lacks every key. */
function checkedPart(tree: Tree): Tree {
  if (tree.kind === "scalar" && tree.value === null) {
    return { kind: "mapping", offset: tree.offset, entries: new Map() };
  }
  if (tree.kind !== "mapping") return tree;
  const entries = [...tree.entries].filter(([key]) => !EXTENSION_KEY.test(key));
  return { ...tree, entries: new Map(entries) };
}

/** A list or mapping is pointed at by its key, since its own start is its first item's too. */
function offsetOf({ code, at }: Problem, root: Tree): number {
  const { tree } = closest(root, at);
  const isAtValue = tree.kind === "scalar" && code !== "unknown_key" && code !== "missing_key";
  return isAtValue ? tree.offset : (tree.keyOffset ?? tree.offset);
}
