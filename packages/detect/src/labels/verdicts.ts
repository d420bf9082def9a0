import { type JsonSpan, stringAt } from "../json/scan-json.js";
import { isConditional, isDependency } from "./false-keys.js";
import { type Sensitivity, sensitivityOf, strictestOf } from "./sensitive-key.js";
import { dependsOnSiblings, isValueKey, NAMING_KEYS, sensitivityBeside } from "./siblings.js";

/** Judges the entries of one object in a text by their keys, and by what stands beside them. */
export function verdictsOn(
  text: string,
  parent: JsonSpan,
  dropsKey?: (key: string) => boolean,
): (entry: JsonSpan) => Sensitivity | undefined {
  let beside: Map<string, Sensitivity | undefined> | undefined;

  /** Siblings are tried one by one, since a key that is repeated may tell with any of its values. */
  function bySiblings(key: string): Sensitivity | undefined {
    const found = parent.entries.map((entry) => {
      const sibling = (name: string): unknown =>
        name === entry.key && entry.kind === "string" ? stringAt(text, entry) : undefined;
      return sensitivityBeside(key, sibling, dropsKey);
    });
    return isUnnamed(key, parent) ? "credential" : strictestOf(found);
  }

  return (entry) => {
    const { key } = entry;
    if (key === undefined) return undefined;
    if (dependsOnSiblings(key)) {
      beside ??= new Map();
      if (!beside.has(key)) beside.set(key, bySiblings(key));
      return beside.get(key);
    }
    const sensitivity = sensitivityOf(key);
    const isCode = sensitivity && (isDependency(text, entry, parent) || isConditional(text, entry));
    return isCode ? undefined : sensitivity;
  };
}

/** An object that is cut short before its name, or a Kubernetes one before its kind, may have had any. */
function isUnnamed(key: string, object: JsonSpan): boolean {
  if (object.kind !== "object" || !object.isCutOff) return false;
  const has = (name: string): boolean => object.entries.some((entry) => entry.key === name);
  return isValueKey(key) ? !NAMING_KEYS.some(has) : has("apiVersion") && !has("kind");
}
