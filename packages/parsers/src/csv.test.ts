import fc from "fast-check";
import { expect, test } from "vitest";
import { parseText } from "./parse-text.js";

const ROWS = [{ id: "007", note: "a" }];

test.each([
  ["id,note\n007,a", ROWS],
  ["\uFEFFOrders;;\r\n;;\r\n# page 1, of 1\r\nid; note;\r\n007;a;\r\n;;\r\n", ROWS],
  ["Found 1 row, newest first:\nid\tnote\n\n007\ta\n", ROWS],
  ['id,note\r\n1,"a,""b""\r\nc"', [{ id: "1", note: 'a,"b"\r\nc' }]],
  ['"unit\r\nprice",id\r\n5,1', [{ "unit\r\nprice": "5", id: "1" }]],
  ["id,note\n,\n007,a\n,\n", [{ id: "", note: "" }, ...ROWS]],
  ["id\tnote\n\t\n \n007\ta", [{ id: "", note: "" }, ...ROWS]],
  ["#exported,today,by me\nid,note\n007,a", ROWS],
  ["#,id\n#1,2", [{ "#": "#1", id: "2" }]],
  [",id\n0,7", [{ "": "0", id: "7" }]],
  ["id\n7\n8", [{ id: "7" }, { id: "8" }]],
  ["__proto__,a\n1,2", JSON.parse('[{"__proto__":"1","a":"2"}]')],
  ["id, note\n007, a", ROWS],
  ['id, a, b\n1, "x, y"', undefined],
  ["Orders, October\nid,note\n007,a", undefined],
  ["id,id\n1,2", undefined],
  ["id,note\n1,2,3\n4,5,6", undefined],
  ["id,note\n1,a\n2", undefined],
  ['id,note\n1,"a\n2,b', undefined],
  ["a,b;c\n1,2;3", undefined],
  ["#id,note\nx,a", [{ "#id": "x", note: "a" }]],
  ["id,note", undefined],
])("%j", (text, rows) => expect(parseText("csv", text)).toEqual(rows));

test.each([
  ["id,note\n", []],
  [" ID ,note\n007,a", ROWS],
  ["# export\n# id,note\n007,a", ROWS],
  ["# id,note\nid,note\n007,a", ROWS],
  ["ID,id\n1,2", [{ ID: "1", id: "2" }]],
  ["ID,Id\n1,2", undefined],
  ["id, note\n007,a", ROWS],
  ['id, a, b\n1,"x, y", z', [{ id: "1", a: "x, y", b: "z" }]],
  ["Orders, October\n\nid,note\n007,a", ROWS],
  ["Orders, October\nid,note\n007,a", undefined],
  ["field,type\nid,int\nnote,text", undefined],
  ["Rate limit exceeded, try later", undefined],
  ["Error\nTimeout", undefined],
  ["", undefined],
])("expecting id: %j", (text, rows) => {
  expect(parseText("csv", text, { columns: ["id"] })).toEqual(rows);
});

test("any cells are read back, however the lines end", () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a1 ,;\t"#\r\n`') });
  const tables = fc.array(fc.record({ id: cell, "a\nb": cell }), { minLength: 1 });
  const layouts = fc.tuple(fc.constantFrom(",", ";", "\t"), fc.constantFrom("\n", "\r\n", "\r"));
  const quote = (text) => `"${text.replaceAll('"', '""')}"`;
  const property = fc.property(tables, layouts, (rows, [delimiter, end]) => {
    const grid = [["id", "a\nb"], ...rows.map(Object.values)];
    const text = grid.map((cells) => cells.map(quote).join(delimiter)).join(end);
    expect(parseText("csv", text, { columns: ["id"] })).toEqual(rows);
  });
  fc.assert(property, { numRuns: 300 });
});
