import type { Issue, Place, Problem } from "@factgate/okf";
import type { WrittenAt } from "@factgate/okf/internal-portable";
import { getOwn, isObject } from "@factgate/path/internal";

const CONDITION_KEYS = ["schema", "schema_prefixes", "when", "text"];
const HASHTAG_VALUE = /(?:^\s*-|:)\s+#[^\s#]/;

/** The usual reason for a value that is empty by mistake. */
export const QUOTE_ADVICE = "Put a value that starts with # in quotes, or YAML reads a comment.";

/** Warns of conditions that were written without a value, which most often counts as absent. */
export function findEmptyConditions(frontMatter: unknown, writtenAt: WrittenAt): Problem[] {
  const emptyKeys = CONDITION_KEYS.filter((key) => isEmpty(getOwn(frontMatter, key)));
  const problems = emptyKeys.map((key) =>
    emptyCondition([key], `${key} is empty, so the rule ignores it. Fill it in or remove it.`),
  );
  if (emptyKeys.includes("when")) return problems;

  const emptyTests = findNulls(getOwn(frontMatter, "when"), ["when"])
    .filter((at) => writtenAt(at) === "")
    .map((at) => emptyCondition(at, "This is empty, so it means null. Write null or a value."));
  return [...problems, ...emptyTests];
}

/** Those written as `text: #urgent`. Such a rule would fire when it should not, so it is refused. */
export function lostToComments(emptyConditions: readonly Issue[], source: string): Issue[] {
  const lines = source.split(/\r\n?|\n/);
  return emptyConditions
    .filter(({ line }) => HASHTAG_VALUE.test(lines[line - 1] ?? ""))
    .map((issue) => ({ ...issue, message: `This has no value. ${QUOTE_ADVICE}` }));
}

function emptyCondition(at: Place, cause: string): Problem {
  return { code: "empty_condition", message: `${cause} ${QUOTE_ADVICE}`, at };
}

function isEmpty(value: unknown): boolean {
  return value === null || (isObject(value) && Object.keys(value).length === 0);
}

function findNulls(value: unknown, at: Place): Place[] {
  if (value === null) return [at];
  if (Array.isArray(value)) return value.flatMap((item, index) => findNulls(item, [...at, index]));
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([key, inner]) => findNulls(inner, [...at, key]));
}
