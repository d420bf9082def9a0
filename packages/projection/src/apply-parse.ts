import type { Step } from "@factgate/path";
import { asJson, isObject, setOwn } from "@factgate/path/internal";
import type { Contract } from "./contract.js";
import { Findings } from "./findings.js";
import { planOf } from "./plan.js";
import type { TextParser } from "./plan-parse.js";

/** Gives what takes a value's place, or `undefined` to remove it. */
type Change = (value: unknown) => unknown;

/** A reply as a contract's other paths see it, or as it is after the first `count` entries of `parse`. */
export function parsedData(contract: Contract, data: unknown, count = Infinity): unknown {
  return applyParse(planOf(contract).parsers.slice(0, count), asJson(data), new Findings());
}

/** A copy with each text that is named read as data, and without those that cannot be. */
export function applyParse(parsers: readonly TextParser[], data: unknown, findings: Findings) {
  return parsers.reduce((current, { written, path, parse }) => {
    const parseIfText: Change = (value) => {
      if (typeof value !== "string") return value;
      const { value: parsed, cause } = parse(value);
      if (parsed === undefined) findings.drifted("not_parsed", written, cause);
      return parsed;
    };
    return path.reduceRight((change, step) => changeBelow(step, change), parseIfText)(current);
  }, data);
}

function changeBelow(step: Step, change: Change): Change {
  return (value) => {
    if (Array.isArray(value)) return changeItems(value, step, change);
    return isObject(value) ? changeValues(value, step, change) : value;
  };
}

function changeItems(list: readonly unknown[], step: Step, change: Change): unknown {
  const isMeant = (index: number): boolean =>
    step.kind === "each" ||
    (step.kind === "index" && (step.index === index || step.index === index - list.length));
  // An item that is removed leaves a hole, so that `[1]` still means the same one.
  return list.map((item, index) => (isMeant(index) ? change(asJson(item)) : item));
}

function changeValues(object: Record<string, unknown>, step: Step, change: Change): unknown {
  const named = step.kind === "key" && Object.hasOwn(object, step.key) ? [step.key] : [];
  const copy = { ...object };
  for (const key of step.kind === "values" ? Object.keys(object) : named) {
    const value = change(asJson(object[key]));
    if (value === undefined) delete copy[key];
    else setOwn(copy, key, value);
  }
  return copy;
}
