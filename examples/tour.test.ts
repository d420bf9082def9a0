import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

test("the tour shows facts, and none of the personal data in its samples", () => {
  const tour = fileURLToPath(new URL("tour.js", import.meta.url));
  const output = execFileSync(process.execPath, [tour], { encoding: "utf8" });
  expect(output).toContain("Codertocat/Hello-World#2 opened by Codertocat");
  expect(output).toContain("T-0412 입고 보류 — 온도 이탈 2건");
  expect(output).toMatch(/completed, filled by the agent.*rejected https:\/\/media/s);
  expect(output).not.toMatch(/010-0000|예시로|@users\.noreply/);
});
