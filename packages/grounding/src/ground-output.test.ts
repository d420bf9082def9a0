import { PathError } from "@factgate/path";
import { expect, test } from "vitest";
import { groundOutput } from "./ground-output.js";

const user = (data) => ({ source: "user", data });
const reply = (data, args, source = "a.get") => ({ source, data, arguments: args });
const paths = ({ violations }) => violations.map(({ path }) => path);
const isSeen = (v, evidence, seenIn) =>
  groundOutput({ v }, evidence, { seenIn: { v: seenIn } }).violations.length === 0;

test.each([
  ["ORD-1", "ORD-1을", true],
  ["ORD-1", "It is ORD-1.", true],
  ["ORD-1", "ORD-12", false],
  ["ORD-1", "ORD-1-B", false],
  ["ORD-1", "ORD-12, ORD-1", true],
  ["ORD-1", "ord-1", false],
  ["ada", "ada@example.com", false],
  ["250", "1,250", false],
  ["b", "a,b", true],
  ["서울", "서울에서".normalize("NFD"), true],
  ['it\'s "so" far', "it’s “so”\r\n\u00a0far", true],
  ["?!", "What ?!", true],
  ["key", { key: null }, true],
  ["0", [true], false],
  ["12", [12], true],
  ["5", [-5], false],
  ["a b", ["a", "b"], false],
  ["1970-01-01T00:00:00.000Z", [new Date(0)], true],
  [12, ["12"], true],
  [12n, [12], true],
  [1250.5, "$1,250.50", true],
  [1250, "$1,250.50", false],
  [250, "$1,250", false],
  [100, "100.00원", true],
  [0, "0.00", true],
  [0.5, "p = .5", true],
  [5, "at -5", false],
  [5, "+5", true],
  [-5, "at −5", true],
  [-5, "-$5.00", true],
  [-5, "3-5", false],
  [-5, "5", false],
  [7, "007", false],
  [1.2, "1.2.3", false],
  [1e-7, "0.0000001", true],
  [1e21, [1e21], true],
  [101250, "id,qty\n101,250", false],
  [101, "id,qty\n101,250", true],
  ["250", "Rows, newest first:\r\nid,qty\r\n\r\n101,250\r\n102,300\r\n(2 rows)", true],
  [1250, 'id,note,sum\n7,"a,\nb, c","1,250"', true],
  [250, 'id,sum\n7,"1,250"', false],
  [101250, "id, qty\n101,250", true],
  [101250, "id,qty\n101,250\n1,2,3", true],
  [101250, "Rent: 1,200\nTotal: 101,250", true],
  [101250, "id,qty\n1,2\nIn all:\n101,250", true],
  [250, "1 250 €", false],
  ["250 €", "1\u202f250 €", false],
  [1, "1 250 €", false],
  [1250, "1 250 €", true],
  [250, "CHF 1'250", false],
  [250, "1\t250", true],
  [250, "1\n250", true],
  [250, "ORD-12 250 €", true],
  ["brien@example.com", "o’brien@example.com", false],
  ["jerry@example.com", "tom&jerry@example.com", false],
  ["ada@example.com", "to='ada@example.com'", true],
  ["Ada", "Ada's order", true],
  ["X1", "b'X1'", true],
  ["ller", "Müller", false],
  ["Jos", "José", false],
  ["Иван", "Иванов", false],
  ["/srv", "/srv/old/cache", false],
  ["old/cache", "/srv/old/cache", false],
  ["/srv", "~/srv", false],
  ["C:\\Users", "C:\\Users\\ada", false],
  ["/srv", "It is in /srv/.", true],
  ["src/a.ts", "./src/a.ts", true],
  ["ORD-1", "https://example.com/orders/ORD-1/items", true],
  ["12.50", [12.5], true],
  ["1.10", "version 1.1", false],
  ["012", [12], false],
  [100, "100kg", true],
  [100, "100kgx", false],
  [100, "100k, 100M, 100B, $100m, 100만", false],
  [2 ** 53, "9007199254740993", false],
])("%o in %o: %s", (value, data, expected) => {
  expect(isSeen(value, [user(data)], "user")).toBe(expected);
});

const ID = { schema: "a.get", fact: "rows[].id" };
const ROW = { rows: [{ id: "X1" }] };
const WRITE = reply(null, { note: "see X1" }, "b.put");

test.each([
  ["the user is no tool", "X1", [user("X1")], "tools", false],
  ["another tool", "X1", [reply("X1")], "b.get", false],
  ["one of several sources", "X1", [reply("X1")], ["user", "a.get"], true],
  ["no source", "X1", [user("X1")], [], false],
  ["an echo in other letters", "X1", [reply("X1", { q: "x1" })], "tools", false],
  ["an echo of the user", "X1", [user("X1"), reply("No X1", ["X1"])], "tools", false],
  ["a look-up of the user's id", "X1", [user("X1"), reply(ROW, ["X1"])], "a.get", true],
  ["a look-up of a tool's id", "X1", [reply("X1", {}, "c"), reply(ROW, ["X1"])], "a.get", true],
  ["a look-up of an invented id", "X1", [reply(ROW, ["X1"]), user("X1")], "a.get", false],
  ["a second look-up of it", "X1", [reply(ROW, ["X1"]), reply(ROW, ["X1"])], "a.get", false],
  ["a look-up that gives a key", "X1", [user("X1"), reply({ X1: null }, ["X1"])], "a.get", false],
  ["a literal of the user's id", "X1", [user("X1"), reply(ROW, ["select 'X1'"])], "a.get", false],
  ["a literal as a fact", "X1", [reply(ROW, ["select upper('x1') as id"])], ID, false],
  ["a literal, also whole", "X1", [reply(ROW, ["X1", "select 'X1' as id"])], ID, false],
  ["a number as a literal", 7, [reply({ rows: [{ id: 7 }] }, ["select 7 as id"])], ID, false],
  ["a literal read back as a fact", "X1", [WRITE, reply(ROW)], ID, false],
  ["a fact, then a literal", "X1", [reply(ROW), WRITE], ID, true],
  ["an echoed piece of a path", "b/X1", [reply("No b/X1", ["/a/b/X1"])], "tools", false],
  ["a respelt fact", "12.50", [reply({ rows: [{ id: 12.5 }] })], ID, true],
  ["an echoed number", 7, [reply(7, { page: 7 })], "tools", false],
  ["a number of another call", 7, [reply(null, { page: 7 }), reply(7)], "tools", true],
  ["stored and read back", "X1", [WRITE, reply("X1")], "tools", false],
  ["shown, then written", "X1", [reply("X1"), WRITE], "tools", true],
  ["given, then written", "X1", [user("X1"), WRITE, reply("X1")], "tools", true],
  ["given too late", "X1", [WRITE, user("X1"), reply("X1")], "tools", false],
  ["confirmed by the user", "X1", [WRITE, user("X1")], "user", true],
  ["first from elsewhere", "X1", [reply("X1", {}, "c"), WRITE, reply("X1")], "a.get", false],
  ["a fact, though echoed", "X1", [reply({ rows: [{ id: "X1" }] }, ["X1"])], ID, true],
  ["a fact's spelling", 1250.5, [reply({ rows: [{ id: "1,250.50" }] })], ID, true],
  ["a part of a fact", "X1", [reply({ rows: [{ id: "see X1" }] })], ID, false],
  ["another fact", "X1", [reply({ rows: [{ id: 1, note: "X1" }] })], ID, false],
])("%s", (_, value, evidence, seenIn, expected) => {
  expect(isSeen(value, evidence, seenIn)).toBe(expected);
});

test.each([
  ["$", { a: ["x", 1, null, true, ""] }, ["#/a/0", "#/a/1"]],
  ["a.b", { a: [[{ b: "x", c: "x" }]] }, ["#/a/0/0/b"]],
  ["a[].b", { a: { b: "x", c: "x" } }, ["#/a/b"]],
  ["a[]", { a: "x" }, ["#/a"]],
  ["a[0]", { a: "x" }, ["#/a"]],
  ["a[-1]", { a: ["x", "x"] }, ["#/a/1"]],
  ["a[*].b", { a: { "~/": { b: "x", c: "x" } } }, ["#/a/~0~1/b"]],
  ["a[*].b", { a: [{ b: "x" }, { k: { b: "x" } }] }, ["#/a/0/b", "#/a/1/k/b"]],
  ["a", { b: "x" }, []],
])("the rule at %s covers, of %j, %j", (path, output, covered) => {
  expect(paths(groundOutput(output, [], { seenIn: { [path]: "user" } }))).toEqual(covered);
});

test("a value under two rules must pass both, and is reported once", () => {
  const evidence = [user("X1 X2"), reply({ rows: ["no", "X1"] }), user("X1")];
  const result = groundOutput({ v: ["X1", "X2", "X3"] }, evidence, {
    seenIn: { v: "a.get", "v[]": "user" },
  });
  expect(result.provenance).toEqual([{ path: "#/v/0", source: "user", evidence: 0, at: "#" }]);
  expect(paths(result)).toEqual(["#/v/1", "#/v/2"]);
  expect(result.violations.map(({ message }) => message)).toEqual([
    "This value was not seen. Copy it exactly from a reply of a.get.",
    "This value was not seen. Copy it exactly from a reply of a.get, and also from the user's words.",
  ]);
});

test.each([
  ["See https://example.com/a[1].", []],
  ["https://example.com/서울을 보세요", []],
  ["https://example.com", ["ungrounded_link"]],
  ["https://example.com/a?q=1 and [b](/b)", ["ungrounded_link"]],
  ["https://example.com/echo", ["ungrounded_link"]],
  [{ "www.example.net": true }, ["ungrounded_link"]],
])("the links of %j", (output, rules) => {
  const data = [
    "[a](https://example.com/a)",
    "https://example.com/서울",
    "https://example.com/echo",
  ];
  const evidence = [reply(data, { url: "https://example.com/ECHO" })];
  const { violations } = groundOutput(output, evidence, { linksSeenIn: "tools" });
  expect(violations.map(({ rule }) => rule)).toEqual(rules);
});

test("1,000 values are grounded, and more are one violation", () => {
  const ground = (count) =>
    groundOutput(Array(count).fill({ id: 1 }), [user(1)], { seenIn: { id: "user" } });
  expect(ground(1000).provenance).toHaveLength(1000);
  expect(ground(1001).violations).toEqual([
    { path: "#", rule: "too_many_values", message: expect.stringContaining("1,000") },
  ]);
});

test("deep and cyclic values are read to the end", () => {
  const deep = JSON.parse(`${"[".repeat(30_000)}"X1"${"]".repeat(30_000)}`);
  const cyclic = { self: {}, deep };
  cyclic.self = cyclic;
  const { provenance } = groundOutput(cyclic, [user(cyclic)], { seenIn: { $: "user" } });
  const path = `#/deep${"/0".repeat(30_000)}`;
  expect(provenance).toEqual([{ path, source: "user", evidence: 0, at: path }]);
});

test("a path that cannot be parsed is thrown", () => {
  expect(() => groundOutput({}, [], { seenIn: { "a[": "user" } })).toThrow(PathError);
});

test.each([
  [5, -5, true],
  [-5, "$5.00", true],
  ["-12.50", 12.5, true],
  [5, -6, false],
])("%o against %o: the refusal names the sign: %s", (value, data, expected) => {
  const [{ message }] = groundOutput(value, [user(data)], { seenIn: { $: "user" } }).violations;
  expect(message.includes("sign")).toBe(expected);
});
