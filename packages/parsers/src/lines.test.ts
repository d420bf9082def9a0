import { expect, test } from "vitest";
import { parseText } from "./parse-text.js";

test("lines keep their indentation, however they end", () => {
  expect(parseText("lines", "\uFEFFa\r\n \n  b\rc\n")).toEqual(["a", "  b", "c"]);
});
