import { truncateSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { expect, test } from "vitest";
import { folder } from "#test/folder";
import { toJsonSchema } from "../editor-schema.js";
import { loadPolicy } from "./load-policy.js";
import { parsePolicy } from "./parse-policy.js";
import { policySchema } from "./policy-schema.js";

function issuesOf(text) {
  try {
    parsePolicy(text);
    return [];
  } catch (error) {
    return error.issues;
  }
}

test("a stored policy opens, and learns from its own folder", async () => {
  const file = fileURLToPath(new URL("../../../../test/stored/policy-1.yaml", import.meta.url));
  expect(await loadPolicy(file)).toEqual({
    hide: [
      { kind: "project", values: ["Kestrel", "0042"] },
      { kind: "account", pattern: "AC-\\d{5}", labels: ["account"] },
    ],
    keep: ["help@example.com"],
    learnFrom: ["id,password\n1,Fern-Gate-71\n"],
    people: false,
    media: true,
    tools: {
      "db.drop_*": "deny",
      "mail.send": { trust: { to: { ends_with: "@example.com" } }, ask: { size: { gt: 9 } } },
    },
  });
});

test.each([
  ["", {}],
  ["# nothing yet\nhide:\n", {}],
  ["\uFEFF---\r\n\r\nkeep:\r\n  - 서울\r\n", { keep: ["서울"] }],
])("%j is read", (text, policy) => {
  expect(parsePolicy(text)).toEqual(policy);
});

test.each([
  ["hide:\n  - { kind: a, pattern: 'Kestrel: (' }", "invalid_pattern", 2],
  ["hide:\n  - { kind: Kestrel, values: [aa] }", "invalid_value", 2],
  ["keep: [Kestrel]\nhide:\n  - { kind: a, values: [] }", "missing_key", 3],
  ["hide:\n  - { kind: a, values: [Kestrel, ' '] }", "invalid_value", 2],
  ["hide:\n  - { kind: a, values: [aa], Kestrel }", "unknown_key", 2],
  ["media: true\nkepp: [Kestrel]", "unknown_key", 2],
  ["media: true\nlearn: [Kestrel]", "invalid_value", 2],
  ["- Kestrel", "invalid_value", 1],
  ["keep: [Kestrel]\nkeep: [a]", "yaml_syntax", 2],
  [`# ${"Kestrel ".repeat(33_000)}`, "too_large", 1],
])("fault %# is located, and repeats no value", (text, code, line) => {
  const issues = issuesOf(text);
  expect(issues).toMatchObject([{ code, line }]);
  expect(JSON.stringify(issues)).not.toMatch(/kestrel/i);
});

test("each file that cannot be learnt from stops the load", async () => {
  const root = folder({
    "p.yaml": "learn:\n  - gone\n  - wide\n  - large",
    wide: "a\0b\0",
    large: "",
  });
  truncateSync(join(root, "large"), 64 * 1024 * 1024 + 1);
  await expect(loadPolicy(join(root, "p.yaml"))).rejects.toMatchObject({
    issues: [
      { code: "unreadable", line: 2 },
      { code: "unreadable", line: 3 },
      { code: "too_large", line: 4, message: expect.stringContaining("64 MiB") },
    ],
  });
});

test("any text gives a policy or located issues", () => {
  const piece = fc.constantFrom(
    ..."hide: |keep: |kind: |pattern: |- |[|]|{|}|,|a|1|(|\n|  ".split("|"),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 20 }), (pieces) =>
      issuesOf(pieces.join("")).every(({ line }) => line > 0),
    ),
  );
});

test("the editors' JSON Schema is current (vitest -u writes it)", async () => {
  const text = `${JSON.stringify(toJsonSchema(policySchema), null, 2)}\n`;
  await expect(text).toMatchFileSnapshot("../../policy.schema.json");
});

test("tools are read as a conversation takes them, and a slip names its line", () => {
  const text =
    "tools:\n  db.*: deny\n  mail: { trust: { to: &ours { ends_with: x }, cc: *ours, n: [1] } }";
  const trust = { to: { ends_with: "x" }, cc: { ends_with: "x" }, n: { in: [1] } };
  expect(parsePolicy(text).tools).toEqual({ "db.*": "deny", mail: { trust } });
  for (const slip of ["a: allow", "a: { deni: {} }", "a: { ask: { n: { greater: 1 } } }"]) {
    const issues = expect.arrayContaining([expect.objectContaining({ line: 2 })]);
    expect(() => parsePolicy(`tools:\n  ${slip}`)).toThrow(expect.objectContaining({ issues }));
  }
});
