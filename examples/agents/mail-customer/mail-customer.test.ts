import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const MAILED = ["The mail went to: ada@example.com", "The user saw: I mailed ada@example.com."];

test.each([
  ["ai-sdk.js", MAILED],
  ["ai-sdk-stream.js", MAILED],
  ["ai-sdk-requests.js", ["The user saw: That is Ada, at ada@example.com.", ...MAILED]],
  ["openai-agents.js", MAILED],
  ["langchain.js", MAILED],
])("%s mails a customer whose address the model never sees", (name, expected) => {
  const file = fileURLToPath(new URL(name, import.meta.url));
  // No variable of the caller's may turn a framework's tracing on.
  const options = { encoding: "utf8", stdio: "pipe", env: {} };
  const lines = execFileSync(process.execPath, [file], options).trim().split("\n");
  const prompts = lines.filter((line) => line.startsWith("The model saw:"));
  expect(lines.filter((line) => !prompts.includes(line))).toEqual(expected);
  expect(prompts.at(-1)).toMatch(/Delivered to \[email~\w{6}\]/);
  expect(prompts.join()).not.toMatch(/ada@|555-0100/);
});
