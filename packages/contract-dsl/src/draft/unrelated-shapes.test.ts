import { expect, test } from "vitest";
import { haveUnrelatedShapes } from "./unrelated-shapes.js";

const user = { id: 1, name: "a", plan: "b" };
const order = { id: 2, total: 5, placed: "c" };

test.each([
  ["files", ['{"name":"a","version":"1"}', "sku,stock\na,1\nb,2\n", "Hello.\nGood day."], true],
  ["queries", [[user], [order]], true],
  [
    "queries in a wrapper",
    [
      { rows: [user], count: 1 },
      { rows: [order], count: 1 },
    ],
    true,
  ],
  ["one sample", [user], false],
  ["optional fields", [user, { id: 3, name: "b", note: "c" }], false],
  ["an error, no rows and one line", [[user], { error: "gone" }, [], "No such user"], false],
  ["maps by id", [{ u1: user }, { u2: user }], false],
  ["one odd sample in four", [user, user, user, order], false],
])("%s", (_, samples, expected) => {
  expect(haveUnrelatedShapes(samples)).toBe(expected);
});
