import type { CheckedKeys } from "./check-keys.js";
import { type Checked, type Issue, type Place, type Problem, problemIssue } from "./issue.js";
import { withIndentAdvice } from "./outdented-key.js";
import { parseYaml } from "./parse-yaml.js";
import { isTooLarge, tooLarge } from "./size-limit.js";
import { closest, type Tree, toValue } from "./tree.js";
import type { WrittenAt } from "./validate.js";

type Check<Result> = (keys: unknown, writtenAt: WrittenAt) => CheckedKeys<Result>;
type Located<Result> = Checked<Result & { readonly locate: (problem: Problem) => Issue }>;

/** {@link checkYaml} for a file that is all YAML, as an editor saved it. */
export function checkYamlFile<Result extends object>(
  source: string,
  file: string,
  check: Check<Result>,
): Located<Result> {
  if (isTooLarge(source)) return { ok: false, issues: [tooLarge(file)] };
  return checkYaml(source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n"), file, check);
}

/** Hands YAML to `check` as a plain value, and locates what that finds, in the order of the text. */
export function checkYaml<Result extends object>(
  text: string,
  file: string,
  check: Check<Result>,
): Located<Result> {
  const checked = checkOnce(text, file, check);
  if (checked.ok) return checked;
  const issuesIn = (other: string) => {
    const again = checkOnce(other, file, check);
    return again.ok ? [] : again.issues;
  };
  return { ok: false, issues: withIndentAdvice(text, checked.issues, issuesIn) };
}

function checkOnce<Result extends object>(
  text: string,
  file: string,
  check: Check<Result>,
): Located<Result> {
  const yaml = parseYaml(text, file);
  if (!yaml.ok) return yaml;

  const locate = (problem: Problem): Issue => ({
    ...problemIssue(file, problem),
    ...yaml.positionOf(offsetOf(problem, yaml.tree)),
  });
  const checked = check(toValue(yaml.tree), (place) => textAt(yaml.tree, place));
  if (checked.ok) return { ...checked, locate };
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
