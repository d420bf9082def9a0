import { expect, test } from "vitest";
import { HandleTable } from "./handle-table.js";

test("past its limit the oldest handles are forgotten, with their texts", () => {
  const table = new HandleTable({ limit: 2 });
  for (const id of ["aaaaaa", "bbbbbb", "cccccc", "dddddd"]) {
    const value = `name-${id}`;
    table.add({
      id,
      kind: "name",
      value,
      spelling: value,
      madeBy: "field",
      sources: [],
      sentTo: ["t"],
    });
  }
  expect(table.sentTo("t").map(({ id }) => id)).toEqual(["cccccc", "dddddd"]);
  expect(table.printedAs("[name~bbbbbb]")).toBeUndefined();
  expect(table.known.find("name-bbbbbb name-cccccc").map(({ start }) => start)).toEqual([12]);
});
