import type { Place, Problem } from "@factgate/okf";
import { getOwn } from "@factgate/path/internal";
import { DEFAULT_OUTPUT } from "./contract-schema.js";
import { REPORT_KEY } from "./fact-names.js";

/** A key that a contract spells out, which may be anything while the contract is unchecked. */
interface Claim {
  readonly key: unknown;
  readonly at: Place;
}

/** Clashes among `as`, `key_as` and `output` keys, in front matter that may have other faults too. */
export function duplicateKeys(shape: unknown, at: Place = []): Problem[] {
  const rules = itemsAt(shape, "lists");
  const outputs = rules.map((rule, index) => ({
    key: getOwn(rule, "output") ?? DEFAULT_OUTPUT,
    at: [...at, "lists", index, "output"],
  }));
  return [
    ...outputs.filter(({ key }) => key === REPORT_KEY).map(toProblem),
    ...clashes(claimsOf(shape, at), outputs),
    ...rules.flatMap((rule, index) => duplicateKeys(rule, [...at, "lists", index])),
  ];
}

function claimsOf(shape: unknown, at: Place): Claim[] {
  const includes = itemsAt(shape, "include").map((include, index) => ({
    key: getOwn(include, "as"),
    at: [...at, "include", index, "as"],
  }));
  const dynamic = { key: getOwn(getOwn(shape, "dynamic"), "as"), at: [...at, "dynamic", "as"] };
  const rowKey = { key: getOwn(shape, "key_as"), at: [...at, "key_as"] };
  return [rowKey, ...includes, dynamic].filter(({ key }) => typeof key === "string");
}

function clashes(claims: readonly Claim[], outputs: readonly Claim[]): Problem[] {
  const taken = new Set([REPORT_KEY, ...outputs.map(({ key }) => key)]);
  const problems: Problem[] = [];
  for (const claim of claims) {
    if (taken.has(claim.key)) problems.push(toProblem(claim));
    taken.add(claim.key);
  }
  return problems;
}

function toProblem({ key, at }: Claim): Problem {
  const owner = key === REPORT_KEY ? "the report of what was cut" : "another field or list";
  const message = `The key ${JSON.stringify(key)} belongs to ${owner}. Choose another.`;
  return { code: "duplicate_key", message, at };
}

export function itemsAt(parent: unknown, key: string): unknown[] {
  const value = getOwn(parent, key);
  return Array.isArray(value) ? value : [];
}
