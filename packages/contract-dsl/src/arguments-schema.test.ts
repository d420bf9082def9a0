import { expect, test } from "vitest";
import { contractFile } from "#test/documents";
import { folder } from "#test/folder";
import { checkContract, checkContracts, compareLocks, lockOf, parseContract } from "./index.js";

const fileOf = (rules) => contractFile(rules ? `arguments: ${rules}` : "title: none");
const contractOf = (rules) => parseContract(fileOf(rules), "c");
const lock = (rules) => lockOf([contractOf(rules)]);

test.each([
  [undefined, undefined],
  ["{}", []],
  ["{a: {}, b: }", ["a", "b"].map((path) => ({ path, accepts: [] }))],
  ["{a: {accepts: any, seen_in: user}}", [{ path: "a", accepts: ["any"], seenIn: ["user"] }]],
  [
    "{'a[].b': {accepts: [x, y], seen_in: [s, {schema: t, fact: f}]}}",
    [{ path: "a[].b", accepts: ["x", "y"], seenIn: ["s", { schema: "t", fact: "f" }] }],
  ],
  [
    "{__proto__: {seen_in: {schema: t, fact: f}}}",
    [{ path: "__proto__", accepts: [], seenIn: [{ schema: "t", fact: "f" }] }],
  ],
])("the rules of %s", (yaml, rules) => expect(contractOf(yaml).arguments).toEqual(rules));

test.each([
  ["[to]", "invalid_value arguments"],
  ["{a..b: {}}", 'invalid_path arguments["a..b"]'],
  ["{to: email}", "invalid_value arguments.to"],
  ["{to: {accept: email}}", "unknown_key arguments.to.accept"],
  ["{to: {accepts: Mail}}", "invalid_value arguments.to.accepts"],
  ["{to: {accepts: [a, Mail]}}", "invalid_value arguments.to.accepts[1]"],
  ["{to: {seen_in: []}}", "invalid_value arguments.to.seen_in"],
  ["{to: {seen_in: }}", "invalid_value arguments.to.seen_in"],
  ["{to: {seen_in: ''}}", "invalid_value arguments.to.seen_in"],
  ["{to: {seen_in: {schema: s}}}", "missing_key arguments.to.seen_in.fact"],
  ["{to: {seen_in: [{schema: s, fact: a..b}]}}", "invalid_path arguments.to.seen_in[0].fact"],
])("%s has the issue %s", (yaml, expected) => {
  const issues = checkContract(fileOf(yaml), "c");
  expect(issues.map(({ code, path, line }) => [`${code} ${path}`, line])).toEqual([[expected, 3]]);
});

test.each([
  [undefined, "{}", ["changed"]],
  ["{}", undefined, ["exposed"]],
  ["{}", "{a: {}}", ["exposed"]],
  ["{a: {seen_in: user}}", "{}", ["exposed"]],
  ["{a: {accepts: x}}", "{a: {accepts: [x, y]}}", ["exposed"]],
  ["{a: {accepts: x}}", "{a: {accepts: any}}", ["exposed"]],
  ["{a: {accepts: any}}", "{a: {accepts: x}}", ["changed"]],
  ["{a: {accepts: x}}", "{a: {}}", ["changed"]],
  ["{a: {}}", "{a: {seen_in: user}}", ["changed"]],
  ["{a: {seen_in: user}}", "{a: {}}", ["exposed"]],
  ["{a: {seen_in: user}}", "{a: {seen_in: [user, s]}}", ["exposed"]],
  ["{a: {seen_in: [user, s]}}", "{a: {seen_in: user}}", ["changed"]],
  ["{a: {seen_in: {schema: s, fact: f}}}", "{a: {seen_in: s}}", ["exposed"]],
  ["{a: {seen_in: s}}", "{a: {seen_in: {schema: s, fact: f}}}", ["changed"]],
  ["{a: {accepts: [x, y], seen_in: s}}", `{'["a"]': {accepts: [y, x], seen_in: [s]}}`, []],
])("in a lock, from %s to %s is %j", (before, after, kinds) => {
  expect(compareLocks(lock(before), lock(after)).map(({ kind }) => kind)).toEqual(kinds);
});

test("a lock says in words what loosens", () => {
  const before = lock("{to: {seen_in: user}, cc: {seen_in: user}}");
  expect(compareLocks(before, lock("{to: {accepts: email}}")).map((one) => one.message)).toEqual([
    'c no longer has a rule for the argument cc, seen in "user", so calls may pass on looser terms.',
    'c has a rule for the argument to on looser terms: no longer "seen in "user"", now "accepting email".',
  ]);
});

test.each([
  ["crm", "id", []],
  ["crm", "orders[].sku", []],
  ["crm", "tier", []],
  ["elsewhere", "id", []],
  ["crm", "mail", ["unknown_fact arguments.to.seen_in"]],
  ["crm", "orders.sku", ["unknown_fact arguments.to.seen_in"]],
  ["vip", "id", ["unknown_fact arguments.to.seen_in"]],
])("a check of the fact of %s called %s warns of %j", async (schema, fact, expected) => {
  const root = folder({
    "contract__crm.md": contractFile(
      "schema: crm\ninclude: [id]\nlists: [{path: o, output: orders, include: [sku]}]",
    ),
    "contract__vip.md": contractFile(
      "schema: vip\nvariant_of: crm\nmatch: {vip: true}\ninclude: [tier]",
    ),
    "contract__send.md": fileOf(JSON.stringify({ to: { seen_in: { schema, fact } } })),
  });
  const { issues, warnings } = await checkContracts(root);
  expect([...issues, ...warnings].map(({ code, path }) => `${code} ${path}`)).toEqual(expected);
});
