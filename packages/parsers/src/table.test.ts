import fc from "fast-check";
import { expect, test } from "vitest";
import { parseText } from "./parse-text.js";

const read = (lines, columns) => parseText("table", lines.join("\n"), { columns });
const ROWS = [
  { id: "1", name: "Ann Lee" },
  { id: "20", name: "Bo" },
];

test.each([
  ["Markdown", ["Found:", "id | name", "--|:-:", "1 | Ann Lee", "| 20 | Bo |", "", "Done."]],
  ["psql", [" id |  name", "----+-----", "  1 | Ann Lee", " 20 | Bo", "(2 rows)"]],
  ["mysql", ["+--+--+", "| id | name |", "+--+--+", "| 1 | Ann Lee |", "| 20 | Bo |", "+--+--+"]],
  ["sqlite's box", ["┌─┬─┐", "│ id │ name │", "├─┼─┤", "│ 1 │ Ann Lee │", "│ 20 │ Bo │", "└─┴─┘"]],
  ["sqlite's columns", ["Users", "", "id  name", "--  -------", "1   Ann Lee", "20  Bo"]],
  ["pandas", ["id     name", " 1  Ann Lee", "20       Bo", "", "[2 rows x 2 columns]"]],
  ["helm", ["id\tname   ", "1 \tAnn Lee", "20\tBo     "]],
])("%s", (_, lines) => expect(read(lines)).toEqual(ROWS));

test.each([
  [
    ["CONTAINER ID   PORTS   NAMES", "4f1c           80      web", "9a2e                   db"],
    [
      { "CONTAINER ID": "4f1c", PORTS: "80", NAMES: "web" },
      { "CONTAINER ID": "9a2e", PORTS: "", NAMES: "db" },
    ],
  ],
  [
    ["  PID TTY      TIME CMD", "   12 pts/0  0:00.1 node a.js"],
    [{ PID: "12", TTY: "pts/0", TIME: "0:00.1", CMD: "node a.js" }],
  ],
  [["   id     name", "0   7  Ann Lee"], [{ "": "0", id: "7", name: "Ann Lee" }]],
  [["name      city", "김하늘    서울"], [{ name: "김하늘", city: "서울" }]],
  [[" count", "-------", "     5", "(1 row)"], [{ count: "5" }]],
  [["| a | b |", "|---|---|", "| - | x \\| y |"], [{ a: "-", b: "x | y" }]],
])("%j", (lines, rows) => expect(read(lines)).toEqual(rows));

test.each([
  ["a ragged row", ["| a | b |", "|---|---|", "| 1 | 2 | 3 |"]],
  ["a row that is cut off", ["| a | b |", "|---|---|", "| 1 | 2"]],
  ["a cell on several lines", ["| a | b |", "|---|---|", "| 1 | 2 |", "", "| 3 | 4 |"]],
  ["psql's continued cell", [" a | b", "---+---", " 1 | x+", "   | y"]],
  ["a repeated name", ["a   a", "1   2"]],
  ["a note as a row", ["NAME      AGE", "web       2d", "Done"]],
  ["rows left out", ["      a    b", "0     1    2", "..  ...  ...", "99    3    4"]],
  ["prose", ["Rate limit exceeded", "Try later"]],
  ["prose with two spaces", ["It failed.  Try later.", "The server is too busy."]],
])("%s is not read", (_, lines) => expect(read(lines)).toBeUndefined());

test("a table without rows needs an expected column", () => {
  for (const lines of [["NAME   AGE"], ["| NAME |", "|---|"]]) {
    expect([read(lines, ["NAME"]), read(lines, ["id"])]).toEqual([[], undefined]);
  }
});

test("a printed table is read back", () => {
  const cell = fc.stringMatching(/^[a-z0-9]{1,6}( [a-z0-9]{1,4})?$/);
  const layouts = fc.constantFrom(
    (cells) => cells.map((one) => one.padEnd(14)).join(""),
    (cells) => cells.map((one) => one.padStart(14)).join(""),
    (cells, index) => `| ${cells.join(" | ")} |${index === 0 ? "\n|-|-|-|" : ""}`,
  );
  const tables = fc.array(fc.record({ a: cell, "b c": cell, d: cell }), { minLength: 1 });
  const property = fc.property(tables, layouts, (rows, print) => {
    expect(read([["a", "b c", "d"], ...rows.map(Object.values)].map(print))).toEqual(rows);
  });
  fc.assert(property, { numRuns: 500 });
});
