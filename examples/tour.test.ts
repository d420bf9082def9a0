import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const pullRequest = createRequire(import.meta.url)("@octokit/webhooks-examples")
  .find(({ name }) => name === "pull_request")
  .examples.find(({ action }) => action === "opened");
const coldChain = readFileSync(new URL("samples/cold-chain.json", import.meta.url), "utf8");

test("the tour shows facts, and none of the personal data in its samples", () => {
  const tour = fileURLToPath(new URL("tour.js", import.meta.url));
  const output = execFileSync(process.execPath, [tour], { encoding: "utf8" });
  expect(output).toMatch(/a mail goes to ada@example.com\n.*ORD-99.*\nrefused /);
  expect(output).not.toMatch(/^model.*ada@|ORD-99 is refunded/m);
  expect(output).toContain("Codertocat/Hello-World#2 opened by Codertocat");
  expect(output).toContain("T-0412 입고 보류 — 온도 이탈 2건");
  expect(output).toMatch(/completed, filled by the agent.*rejected https:\/\/media/s);
  for (const personal of ["010-0000", "예시로", "githubusercontent.com/u/21031067"]) {
    expect(JSON.stringify(pullRequest) + coldChain).toContain(personal);
    expect(output).not.toContain(personal);
  }
});
