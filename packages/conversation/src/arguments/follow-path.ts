// How a rule's path is followed into a call's arguments, and into the schema that describes them.
// Each function gives what is left of the path there, or nothing if it leads elsewhere.
import type { Path } from "@factgate/path";

/** Without a key, this is any key that the path does not name. */
export function followKey(path: Path, key?: string): Path | undefined {
  const [step] = path;
  const leads = step?.kind === "values" || (step?.kind === "key" && step.key === key);
  return leads ? path.slice(1) : undefined;
}

/** Without an index, this is any item. A key looks through a list. */
export function followItem(path: Path, index?: number, length = 0): Path | undefined {
  const [step] = path;
  if (step?.kind === "key") return path;
  if (step?.kind === "each") return path.slice(1);
  if (step?.kind !== "index") return undefined;
  const leads = index === undefined || step.index === index || step.index === index - length;
  return leads ? path.slice(1) : undefined;
}

/** `[]` on a single value takes that value, as grounding does, so that no shape dodges a rule. */
export function followSingleValue(path: Path): Path {
  return path[0]?.kind === "each" ? followSingleValue(path.slice(1)) : path;
}
