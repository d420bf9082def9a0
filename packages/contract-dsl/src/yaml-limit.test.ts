import { project } from "@factgate/projection";
import { expect, test } from "vitest";
import { defineContract } from "./index.js";

const contract = defineContract({ parse: "yaml", include: ["id"] });
const MIB = 1024 * 1024;
const padded = (length, letter = "x") => `id: 7\nnote: ${letter.repeat(length - 12)}`;

test("YAML of just 4 MiB is read", () => {
  expect(project(contract, padded(4 * MIB)).facts).toEqual({ id: 7 });
});

test.each([
  ["one byte more", padded(4 * MIB + 1), "4 MiB"],
  ["letters of three bytes", padded(2 * MIB, "가"), "4 MiB"],
  ["a dense list", `[${"1,".repeat(500_000)}1]`, "1 million"],
])("YAML past a limit is refused by the limit's name: %s", (_, text, limit) => {
  expect(() => project(contract, text)).toThrow(
    expect.objectContaining({ code: "too_large", message: expect.stringContaining(limit) }),
  );
});
