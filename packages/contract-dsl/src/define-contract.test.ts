import { IssueError } from "@factgate/okf";
import { expect, test } from "vitest";
import { contract } from "#test/contract";
import { defineContract } from "./index.js";

test("it gives the contract that a file gives", () => {
  const keys = { schema: "a", include: ["id"], arguments: { to: { accepts: "email" } } };
  const yaml = "schema: a\ninclude: [id]\narguments: {to: {accepts: email}}";
  expect(defineContract(keys, "c")).toStrictEqual(contract(yaml, "c"));
  expect([keys, {}].map((one) => defineContract(one).name)).toEqual(["a", "contract"]);
});

test.each([
  [{ includes: [] }, "unknown_key"],
  [{ type: "format" }, "invalid_value"],
  [{ arguments: { to: { seen_in: [] } } }, "invalid_value"],
  ["schema: a", "front_matter"],
  [[], "front_matter"],
])("%j throws %s", (keys, code) => {
  const define = () => defineContract(keys, "c");
  expect(define).toThrow(IssueError);
  expect(define).toThrow(
    expect.objectContaining({ issues: [expect.objectContaining({ code, file: "c" })] }),
  );
});
