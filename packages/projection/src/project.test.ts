import { parsePath, readAll } from "@factgate/path";
import { parseRowPath } from "@factgate/path/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { contract } from "#test/contract";
import { contractOf, likelyKey, randomFrontMatter } from "#test/random-contract";
import { frozen, jsonOf } from "#test/values";
import { project } from "./project.js";
import { toPrompt } from "./prompt.js";

test("each row is displayed as its own rule says", () => {
  const { facts, display } = project(
    contract(`
lists:
  - { path: a, label: All, include: [{ source: ok, label: Paid, render: { true: yes } }] }
  - { path: gone, include: [{ source: ok, label: Never }] }
  - { path: b, include: [{ source: ok, label: Sent }] }`),
    { a: [{ ok: true }, {}], b: [{ ok: true }] },
  );
  expect(facts).toEqual({ results: [{ ok: true }, { ok: true }] });
  expect(display).toEqual({ All: [{ Paid: "yes" }, { Sent: true }] });
});

test("render maps scalars only, and nothing inherited", () => {
  const rendered = contract("include: [{source: a, render: {1: one, none: nil}}]");
  const { display } = project(rendered, { a: [1, "1", null, 2, "toString", { b: 1 }] });
  expect(display).toEqual({ a: ["one", "one", "nil", 2, "toString", { b: 1 }] });
});

/** Random data in which every leaf is a different marker, such as `<3>`. */
const markedData = jsonOf(likelyKey, fc.constant("?")).map((data) => {
  let count = 0;
  return JSON.parse(JSON.stringify(data).replaceAll("?", () => `<${count++}>`));
});
const markersIn = (value) => JSON.stringify(value).match(/<\d+>/g) ?? [];

function namedValues({ include = [], dynamic, lists = [] }, data, root = data) {
  // A path with `^` is allowed its value in any item, which is looser than the truth.
  const everywhere = (value) => [
    value,
    ...(typeof value === "object" && value ? Object.values(value).flatMap(everywhere) : []),
  ];
  const read = (text) => {
    const { up, path } = parseRowPath(text);
    return (up === 0 ? [data] : everywhere(root)).flatMap((start) => readAll(start, path));
  };
  const fields = [...include, ...(dynamic ? [dynamic] : [])].flatMap(({ source }) =>
    [source].flat().flatMap(read),
  );
  const rows = lists.flatMap((rule) => {
    const items = parsePath(rule.path).some(({ kind }) => kind === "each" || kind === "values");
    const found = items ? read(rule.path) : read(rule.path).filter(Array.isArray).flat();
    return found.flatMap((item) => namedValues(rule, item, root));
  });
  return [...fields, ...rows];
}

test("a value that no contract names appears nowhere, and no input is changed", () => {
  let [passed, stopped] = [0, 0];
  fc.assert(
    fc.property(randomFrontMatter, markedData, (frontMatter, data) => {
      const projection = frozen(project(frozen(contractOf(frontMatter)), frozen(data)));
      const prompt = toPrompt({ matched: [projection], unmatched: [] });
      const named = new Set(markersIn(namedValues(frontMatter, data)));
      const shown = markersIn([projection, prompt]);
      expect(shown.filter((marker) => !named.has(marker))).toEqual([]);
      passed += shown.length;
      stopped += markersIn(data).length - named.size;
    }),
    { numRuns: 600 },
  );
  // The property says little unless the random cases both pass and stop many values.
  expect(Math.min(passed, stopped)).toBeGreaterThan(500);
});
