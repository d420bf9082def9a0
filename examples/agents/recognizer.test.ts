import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

test("compromise finds people for a conversation", () => {
  const options = { cwd: import.meta.dirname, encoding: "utf8" };
  const printed = execFileSync(process.execPath, ["recognizer.js"], options);
  expect(printed.replace(/~\w+/g, "")).toBe("Please ask [name] [name] about ORD-12.\n");
});
