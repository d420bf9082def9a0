import type { Place, Problem } from "@factgate/okf";
import { parsePath } from "@factgate/path";
import type { Contract, Include, ListRule, Shape } from "@factgate/projection";
import { exponentOf, plainFactsOf, totalledFacts } from "@factgate/projection/internal";
import type { WrittenContract, WrittenShape } from "./contract-schema.js";
import { KIND } from "./field-schema.js";

const invalid = (at: Place, message: string): Problem => ({ code: "invalid_value", message, at });

/** Faults that show only once every fact has its key. */
export function misusedKeys(contract: Contract, written: WrittenContract): Problem[] {
  return [...checkRoot(contract), ...checkShape(contract, written, []), ...checkTotals(contract)];
}

function checkRoot({ parse = [], text, schema, variantOf }: Contract): Problem[] {
  const problems: Problem[] = [];
  if (parse.findIndex(({ path }) => path === "$") > 0) {
    problems.push(invalid(["parse", "$"], "The paths are read in order. Put $ first."));
  }
  if (text?.mask === false) {
    problems.push(invalid(["text", "mask"], "Text is always masked. Remove this."));
  }
  if (variantOf !== undefined && variantOf === schema) {
    problems.push(
      invalid(
        ["variant_of"],
        "A variant's schema must differ from the id that it is a variant of.",
      ),
    );
  }
  return problems;
}

function checkShape(shape: Shape, written: WrittenShape, at: Place): Problem[] {
  const includes = shape.include.flatMap((field, index) =>
    checkInclude(field, shape, [...at, "include", index]),
  );
  // Rules are grouped by their output, in the order written.
  const waiting = new Map(shape.lists?.map(({ key, rules }) => [key, [...rules]]));
  const rules = (written.lists ?? []).flatMap((writtenRule, index) => {
    const rule = waiting.get(writtenRule.output)?.shift();
    const place = [...at, "lists", index];
    return rule ? [...checkRule(rule, place), ...checkShape(rule, writtenRule, place)] : [];
  });
  return [...includes, ...rules];
}

function checkInclude({ hide, render, showAs }: Include, shape: Shape, at: Place): Problem[] {
  const problems: Problem[] = [];
  if (hide !== undefined && !KIND.test(hide)) {
    const message =
      "This fact's key is no kind, which has only a to z, digits and _. Name one, as in hide: email.";
    problems.push(invalid([...at, "hide"], message));
  }
  if (hide !== undefined && (render || showAs)) {
    const place = [...at, render ? "render" : "show_as"];
    problems.push(
      invalid(place, "A hidden field cannot be shown as anything. Remove one of the two."),
    );
  }
  const currency = typeof showAs === "object" ? showAs.minorUnits : undefined;
  if (shape.include.some((other) => other.key === currency && other.hide !== undefined)) {
    problems.push(
      invalid(
        [...at, "show_as", "minor_units"],
        "This fact is hidden. Show it, or name a currency.",
      ),
    );
  }
  if (typeof showAs === "object" && !showAs.isFact && exponentOf(showAs.minorUnits) === undefined) {
    const message =
      "This is neither the key of an include beside it nor an ISO 4217 currency code.";
    problems.push(invalid([...at, "show_as", "minor_units"], message));
  }
  return problems;
}

function checkRule(rule: ListRule, at: Place): Problem[] {
  const problems = (rule.sort ?? []).flatMap(({ key }) => {
    const fact = plainFactsOf(rule).find((one) => one.key === key);
    if (fact && !("hide" in fact)) return [];
    const message = fact
      ? `${key} is hidden, and the order would give it away. Sort by another fact.`
      : `A row has no field with the key ${key}. Include it, and use its key rather than its source or label.`;
    return [invalid([...at, "sort"], message)];
  });
  if (rule.keyAs && parsePath(rule.path).at(-1)?.kind !== "values") {
    problems.push(
      invalid([...at, "key_as"], "Only the values of an object have keys. End path in [*]."),
    );
  }
  return problems;
}

function checkTotals(contract: Contract): Problem[] {
  return totalledFacts(contract)
    .filter(({ fact }) => "hide" in fact)
    .map(({ fact, total }) => ({
      code: "invalid_template",
      message: `${fact.key} is hidden, and its ${total} would give it away. Remove the placeholder.`,
      at: ["summary", "template"],
    }));
}
