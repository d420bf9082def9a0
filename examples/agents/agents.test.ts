import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const RAW = /010-0000|예시시|이천 물류센터|7e01a4c2|\(기사 이름\)/;

const linesPrintedBy = (name) =>
  execFileSync(process.execPath, [fileURLToPath(new URL(name, import.meta.url))], {
    encoding: "utf8",
    stdio: "pipe",
  })
    .trim()
    .split("\n");

test.each([
  // The task; the stream's task, artifact and status; the task again; the list of tasks.
  ["a2a.js", "입고 보류", [true, false, true, true, true, true]],
  ["tool-loop.js", "입고 보류", [true, true]],
  ["mcp.js", "Driver 7", [true]],
])("%s prints facts and no raw field", (name, fact, holdsFact) => {
  const lines = linesPrintedBy(name);
  expect(lines.map((line) => line.includes(fact))).toEqual(holdsFact);
  expect(lines.join()).not.toMatch(RAW);
});
