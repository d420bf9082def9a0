import { expect, test } from "vitest";
import { originOf } from "./origin.js";

test.each([
  ["#/order", "user", "#", "order came from what the user wrote"],
  ["#", "input", "#/id", "The output came from the run's input, at id"],
  ["#/all/0", "shop", "#/lines/1/a~1b", "all[0] came from the reply of shop, at lines[1].a/b"],
])("%s from %s at %s is said in plain words", (path, source, at, words) => {
  expect(originOf({ path, source, at, evidence: 0 }).join(" ")).toBe(words);
});
