import { isObject, type Violation } from "@factgate/path/internal";
import { Compile } from "typebox/schema";
import { depthViolation } from "../value-depth.js";
import { findFaults } from "./find-faults.js";
import { type Normalized, normalize } from "./normalize.js";

/** Gives up to 100 violations of a value, and none if it is valid. */
export type Validator = (value: unknown) => Violation[];

/** TypeBox's compiler overflows the stack near 1,800 properties, and sooner on a chain of references. */
const MAX_COMPILED_NODES = 1000;
const MAX_COMPILED_DEFINITIONS = 100;

/**
 * Compiles a JSON Schema, in the subset or not. One that cannot be resolved throws a `SchemaError`.
 *
 * @example
 * const validate = compileValidator({ type: "integer", maximum: 5 });
 * validate(4); // []
 * validate(9); // [{ path: "#", rule: "maximum", message: "This must be at most 5." }]
 */
export function compileValidator(schema: unknown): Validator {
  const normalized = normalize(schema);
  const { definitions, nodeCount, isRecursive, namesInherited } = normalized;
  const isLarge =
    nodeCount > MAX_COMPILED_NODES || Object.keys(definitions).length > MAX_COMPILED_DEFINITIONS;
  // The walk is slower, but reads own properties only, and remembers what it found in a union.
  const isWalked = isLarge || namesInherited || (isRecursive && hasUnionOfObjects(normalized));
  const compiled = isWalked ? undefined : Compile(definitions, normalized.schema);

  return (value) => {
    const tooDeep = (isRecursive || isLarge) && depthViolation(value);
    if (tooDeep) return [tooDeep];
    return compiled?.Check(value) ? [] : findFaults(normalized, value);
  };
}

/** Whether two branches could each descend into one value, which doubles the work at every level. */
function hasUnionOfObjects({ definitions }: Normalized): boolean {
  const descends = (branch: unknown): boolean =>
    isObject(branch) && ["$ref", "properties", "items"].some((keyword) => keyword in branch);
  const holdsUnion = (node: unknown): boolean => {
    if (typeof node !== "object" || node === null) return false;
    const isUnion =
      "anyOf" in node && Array.isArray(node.anyOf) && node.anyOf.filter(descends).length > 1;
    return (
      isUnion ||
      Object.entries(node).some(
        ([key, child]) => key !== "enum" && key !== "const" && holdsUnion(child),
      )
    );
  };
  return holdsUnion(definitions);
}
