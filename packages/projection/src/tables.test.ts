import { expect, test } from "vitest";
import { contract } from "#test/contract";
import { project } from "./project.js";
import { forModel } from "./view.js";

const view = (rule, text) =>
  forModel(project(contract(`parse: csv\nlists: [{path: "[]", output: o, ${rule}}]`), text));

test("a header meets each name of the contract in another spelling", () => {
  const { display } = view("where: {state: open}, include: [id]", "#ID, State \n1,open\n2,shut");
  expect(display).toEqual({ o: [{ id: "1" }] });
});

test.each(["Code", "CODE"])("the column %s does not escape its exclusion", (name) => {
  const { display } = view("dynamic: {source: $, exclude: [Code]}", `id,${name}\n1,CANARY`);
  expect(JSON.stringify(display)).toContain("id");
  expect(JSON.stringify(display)).not.toContain("CANARY");
});

test("a row of empty cells is kept, with a note", () => {
  const { display, notes } = view("include: [id]", "id,n\n1,a\n,\n2,b\n,\n");
  expect(display.o).toEqual([{ id: "1" }, { id: "" }, { id: "2" }]);
  expect(notes).toContainEqual(expect.stringContaining("all empty"));
});

test("the note on a table that is not read has the cause", () => {
  expect(view("include: [id]", "id,n\n1,a\n2").notes[0]).toContain("Row 2 has fewer cells");
});
