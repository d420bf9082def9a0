import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { factgate } from "#test/cli.js";
import { folder } from "#test/folder.js";
import { handleAfter, provider, startGuard } from "#test/guard.js";
import { eventually } from "#test/http.js";

const node = (script) => ["--", process.execPath, "--input-type=module", "-e", script];
const echo = ({ body }) => ({ content: [{ type: "text", text: handleAfter(body, "I am") }] });
const ASK = `
  const response = await fetch(process.env.ANTHROPIC_BASE_URL + "/v1/messages?beta=true", {
    method: "POST",
    headers: { "x-api-key": "made-up" },
    body: JSON.stringify({ messages: [{ role: "user", content: "I am ada@example.com." }] }),
  });
  console.log((await response.json()).content[0].text);`;

test("guards a command, records what was sent for its owner alone, and ends with its code", async () => {
  const { url, requests } = await provider(echo);
  const cwd = folder({ "sent.jsonl": "" });
  const args = ["--sent", "sent.jsonl", "--log", "log.jsonl", ...node(`${ASK} process.exit(7)`)];

  expect(await startGuard(url, args, { cwd }).ended).toMatchObject({
    status: 7,
    stdout: "ada@example.com\n",
    stderr: "factgate: 1 request, 1 value hidden (1 email).\n",
  });
  const [{ url: path, headers, body }] = requests;
  expect([path, headers["x-api-key"]]).toEqual(["/v1/messages?beta=true", "made-up"]);
  expect(body).not.toContain("ada@");
  expect(readFileSync(join(cwd, "sent.jsonl"), "utf8")).toBe(`${body}\n`);
  for (const file of ["sent.jsonl", "log.jsonl"]) {
    expect(statSync(join(cwd, file)).mode & 0o777).toBe(0o600);
  }
});

test("a state keeps a handle for the next run, and none does not", async () => {
  const { url, requests } = await provider(echo);
  const kept = join(folder(), "state");
  for (const state of [kept, kept, "none"]) {
    await startGuard(url, ["--state", state, ...node(ASK)]).ended;
  }
  const [first, second, third] = requests.map(({ body }) => body);
  expect(second).toBe(first);
  expect(third).not.toBe(first);
});

test("answers only behind its path, bypasses a proxy, and says when no request came", async () => {
  const { url } = await provider(echo);
  const script = `
    const { status } = await fetch(new URL("/openai/models", process.env.OPENAI_BASE_URL));
    console.log(status, process.env.NO_PROXY);`;
  const env = { NO_PROXY: "intranet" };
  const { stdout, stderr } = await startGuard(url, node(script), { env }).ended;
  expect(stdout).toBe("404 intranet,127.0.0.1\n");
  expect(stderr).toContain("No request went through the guard");
});

test.each([
  ["SIGTERM", 'process.on("SIGTERM", () => process.exit(9));', { status: 9 }],
  ["SIGINT", "", { signal: "SIGINT" }],
])("passes on %s, and ends as the command does", async (signal, handler, ending) => {
  const { url } = await provider(echo);
  const guard = startGuard(url, node(`${handler} console.log("up"); setInterval(() => {}, 1e3)`));
  await eventually(() => expect(guard.output.stdout).toBe("up\n"));
  guard.child.kill(signal);
  expect(await guard.ended).toMatchObject(ending);
});

test("leaves stdin to the command", async () => {
  const { url } = await provider(echo);
  const env = { ANTHROPIC_BASE_URL: url, OPENAI_BASE_URL: url, HOME: folder() };
  expect(factgate("guard --state none -- cat", { env, input: "typed" }).stdout).toBe("typed");
});

test.each([
  [[], {}, 2, "Name a command"],
  [["--port", "0", "--", "true"], {}, 2, "not both"],
  [["--keeps-results", "--", "true"], {}, 2, "need --port"],
  [["--openai", "127.0.0.1:1", "--", "true"], {}, 2, "--openai must be an http"],
  [["--sent", "no/sent.jsonl", "--", "true"], {}, 2, "no/sent.jsonl: There is no such"],
  [["--", "true"], { CLAUDE_CODE_USE_VERTEX: "1" }, 2, "would go round the guard"],
  [["--", "./codex", "--oss"], {}, 2, "With --oss, Codex would go round"],
  [["--", "./codex", "-c", "model_provider=x"], {}, 2, "Codex would go round"],
  [["--", "./missing"], {}, 127, "./missing could not be started"],
])("does not start with %j and %j", async (args, env, status, message) => {
  const { url } = await provider(echo);
  expect(await startGuard(url, args, { env }).ended).toMatchObject({
    status,
    stderr: expect.stringContaining(message),
  });
});
