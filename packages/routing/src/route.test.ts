import { describe, expect, test } from "vitest";
import { contractFile, ruleFile } from "#test/documents";
import { folder } from "#test/folder";
import { checkRules, loadRouting, loadRules, route } from "./index.js";

const rulesOf = (files) =>
  loadRules(
    folder(
      Object.fromEntries(
        Object.entries(files).map(([name, yaml]) => [`rule__${name}.md`, ruleFile(yaml)]),
      ),
    ),
  );
const reply = (facts, schema = "s.v1") => ({ schema, facts });

test.each([
  ["schema: s.v1", { matched: [reply({})] }, "matched"],
  ["schema: s.v1", { matched: [reply({})], allowedAliases: [] }, "alias_not_allowed"],
  ["schema: s.v1", { matched: [reply({}, "s.v2"), reply({}, null)] }, "no_projection"],
  ["schema_prefixes: s.", { matched: [reply({}, "s.v2")] }, "matched"],
  [
    "schema: s.v1\nwhen: {a: 1, b: 1}",
    { matched: [reply({ a: 1 }), reply({ b: 1 })] },
    "condition_failed",
  ],
  ["schema: s.v1\nwhen: {a: 1, b: 1}", { matched: [reply({}), reply({ a: 1, b: 1 })] }, "matched"],
  ["schema: s.v1\ntext: [x]", { matched: [reply({})] }, "text_failed"],
  ["text: [refund]", { matched: [], text: "ＲＥＦＵＮＤ please" }, "matched"],
  ["text: 점검", { matched: [], text: "점검해 줘".normalize("NFD") }, "matched"],
  ["text: Straße", { matched: [], text: "STRASSE" }, "matched"],
  ["text: [404]", { matched: [], text: "a 404" }, "matched"],
])("%j with %j is %s", async (yaml, input, reason) => {
  const { trace } = route(await rulesOf({ a: `${yaml}\nroute: next` }), input);
  expect(trace.map((entry) => entry.reason)).toEqual([reason]);
});

test("priority wins, then the name, and no message repeats a fact", async () => {
  const rules = await rulesOf({
    a: "schema: s.v1\nroute: low\npriority: -1",
    c: "schema: s.v1\nroute: second",
    b: "schema: s.v1\nroute: first",
    d: "schema: s.v1\nwhen: {state: ok}\nroute: high\npriority: 3",
  });
  const decision = route(rules, { matched: [reply({ state: "SECRET" })] });
  expect(decision).toMatchObject({ route: "first", rule: "rule__b" });
  expect(decision.trace.map((entry) => entry.route)).toEqual(["high", "first", "second", "low"]);
  expect(JSON.stringify(decision)).not.toContain("SECRET");
});

describe("loading", () => {
  test.each([
    ["route: a", "missing_key"],
    ["text: x", "missing_key"],
    ["text: x\nwhen: {a: 1}\nroute: a", "missing_key"],
    ["text: []\nroute: a", "invalid_value"],
    ['text: " "\nroute: a', "invalid_value"],
    ["schema: s\nroute: a\npriorty: 1", "unknown_key"],
    ["schema: s\nroute: a\nwhen: {a..b: 1}", "invalid_path"],
  ])("%j is %s", async (yaml, code) => {
    await expect(rulesOf({ a: yaml })).rejects.toMatchObject({ issues: [{ code }] });
  });

  test("only the default folder may be missing", async () => {
    expect(await loadRouting()).toMatchObject({ rules: [], contracts: { contracts: [] } });
    await expect(loadRules("nowhere")).rejects.toMatchObject({ issues: [{ code: "unreadable" }] });
  });
});

test("check warns of rules that cannot do what they say", async () => {
  const root = folder({
    "index.md": "# Notes",
    "contract__s.md": contractFile(
      "schema: s.v1\ninclude: [{source: a.b}]\nlists: [{path: r, max_items: 2, include: [{source: id}]}]",
    ),
    "rule__a.md": ruleFile(
      'schema_prefixes: s.\nroute: x\nwhen:\n  b: 1\n  a.b: 1\n  "results[].id": 1',
    ),
    "rule__b.md": ruleFile("schema: other\nroute: x"),
    "rules__c.md": ruleFile("schema: s.v1\nroute: x"),
  });
  const { issues, warnings } = await checkRules(root);
  expect(issues).toEqual([]);
  expect(warnings.map(({ code, line }) => `${code} ${line}`)).toEqual([
    "misnamed_file 2",
    "unknown_fact 7",
    "rule_on_cut_list 8",
    "no_contract 3",
  ]);
});

test("check looks inside some, and warns of tests that different rows may meet", async () => {
  const root = folder({
    "contract__s.md": contractFile(
      "schema: s\nlists: [{path: r, include: [{source: a}, {source: b}]}]",
    ),
    "rule__a.md": ruleFile('schema: s\nroute: x\nwhen: {"results[].a": 1, "results[].b": 1}'),
    "rule__b.md": ruleFile("schema: s\nroute: x\nwhen: {results: {some: {a: 1, c: 1}}}"),
  });
  expect((await checkRules(root)).warnings.map(({ code }) => code)).toEqual([
    "rows_may_differ",
    "unknown_fact",
  ]);
});

test("check looks inside a some within a some", async () => {
  const root = folder({
    "contract__s.md": contractFile(
      "schema: s\nlists: [{path: r, lists: [{path: q, output: parts, include: [a]}]}]",
    ),
    "rule__a.md": ruleFile("schema: s\nroute: x\nwhen: {results: {some: {parts: {some: {a: 1}}}}}"),
    "rule__b.md": ruleFile("schema: s\nroute: x\nwhen: {results: {some: {parts: {some: {b: 1}}}}}"),
  });
  expect((await checkRules(root)).warnings).toMatchObject([
    { code: "unknown_fact", message: expect.stringContaining("results[].parts[].b") },
  ]);
});

describe("a condition that is left empty", () => {
  const withRule = (yaml) =>
    folder({
      "contract__s.md": contractFile("schema: s\ninclude: [tag]"),
      "rule__a.md": ruleFile(`${yaml}\nroute: x`),
    });

  test.each([
    ["schema: s\ntext: # none yet", ["4 text"]],
    ["schema: s\nwhen:\n  tag:", ["5 when.tag"]],
    ["schema: s\ntext: null", ["4 text"]],
    ["schema: s\nwhen:", ["4 when"]],
    ["schema: s\nwhen: {}", ["4 when"]],
    ["schema:\nschema_prefixes:\ntext: a", ["3 schema", "4 schema_prefixes"]],
    ["schema: s\nwhen: {tag: null}", []],
    ['schema: s\nwhen: {tag: ""}', []],
    ['schema: s\ntext: "#urgent"\npriority:', []],
  ])("%j loads, and check warns at %j", async (yaml, places) => {
    const root = withRule(yaml);
    expect(await loadRules(root)).toHaveLength(1);
    const { issues, warnings } = await checkRules(root);
    expect(issues).toEqual([]);
    expect(warnings.map(({ code, line, path }) => `${code} ${line} ${path}`)).toEqual(
      places.map((place) => `empty_condition ${place}`),
    );
  });

  test.each([
    ["schema: s\ntext: #urgent", ["4 text"]],
    ["schema: s\nwhen:\n  tag: #urgent", ["5 when.tag"]],
    ["schema: s\nwhen:\n  tag:\n    ne: #urgent", ["6 when.tag.ne"]],
    ["schema: s\nwhen:\n  tag:\n    - a\n    - #urgent", ["7 when.tag[1]"]],
  ])("%j lost its value to a comment, and is refused at %j", async (yaml, places) => {
    const root = withRule(yaml);
    const { issues } = await checkRules(root);
    expect(issues.map(({ code, line, path }) => `${code} ${line} ${path}`)).toEqual(
      places.map((place) => `empty_condition ${place}`),
    );
    await expect(loadRules(root)).rejects.toMatchObject({ issues });
  });

  test("is the place of the issue if the rule has no other", async () => {
    const { issues } = await checkRules(withRule("text: #urgent"));
    expect(issues).toMatchObject([{ code: "missing_key", line: 3, path: "text" }]);
  });
});
