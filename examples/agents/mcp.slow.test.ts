import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { CLI } from "#test/cli";
import { contractFile } from "#test/documents";
import { folder } from "#test/folder";

const FILES = {
  "okf/contract__file.md": contractFile("schema: read_text_file\ninclude: [{source: id}]"),
  "okf/contract__graph.md": contractFile(
    'schema: read_graph\ninclude: [{source: "entities[].name"}]',
  ),
  "memory.jsonl": { type: "entity", name: "A", entityType: "t", observations: ["a@example.com"] },
  "user.json": '{"id": 12345678901234567890, "salary": "SECRET"}',
  "note.txt": "SECRET",
  "users.csv":
    "id,plan,full_name,password\n007,starter,Ada Byron,SECRET\n008,team,Tom Reed,SECRET\n",
  "build.log": `DB_PASSWORD=Fake-SECRET-1\n${"step passed\n".repeat(3000)}2 tests failed\n`,
};

async function connect(server, flags) {
  const cwd = folder(FILES);
  const script = new URL(
    `../node_modules/@modelcontextprotocol/${server}/dist/index.js`,
    import.meta.url,
  );
  const client = new Client({ name: "test", version: "1" });
  const args = [CLI, "mcp", ...flags, "--", process.execPath, fileURLToPath(script), cwd];
  const env = { MEMORY_FILE_PATH: join(cwd, "memory.jsonl"), XDG_STATE_HOME: folder({}) };
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, cwd, env, stderr: "ignore" }),
  );
  onTestFinished(() => client.close());
  const { tools } = await client.listTools();
  const call = (name, input = {}) => client.callTool({ name, arguments: input });
  return { cwd, client, tools, call };
}

const outcomeOf = (promise) =>
  promise.then(
    (result) => (JSON.stringify(result).includes("a@example.com") ? "raw" : "masked"),
    () => "refused",
  );

test.each([
  ["pass", "raw", "raw"],
  ["pass_masked", "masked", "refused"],
  ["fallback", "masked", "refused"],
  ["hide", "refused", "refused"],
])("the memory server under %s", async (mode, otherTool, resource) => {
  const { client, tools, call } = await connect("server-memory", ["--unmatched", mode]);
  expect(tools.length === 1).toBe(mode === "hide");
  expect((await call("read_graph")).structuredContent).toEqual({ display: { name: ["A"] } });
  expect(await outcomeOf(call("open_nodes", { names: ["A"] }))).toBe(otherTool);
  expect(await outcomeOf(client.readResource({ uri: "memory://knowledge-graph" }))).toBe(resource);
});

test.each(["pass", "pass_masked", "hide"])("the filesystem server under %s", async (mode) => {
  const { cwd, call } = await connect("server-filesystem", ["--unmatched", mode]);
  const results = await Promise.all(
    ["user.json", "note.txt", "missing"].map((name) =>
      call("read_text_file", { path: join(cwd, name) }),
    ),
  );
  expect(results[0].structuredContent).toEqual({ display: { id: "12345678901234567890" } });
  expect(results.map(({ isError }) => isError)).toEqual([undefined, undefined, true]);
  expect(JSON.stringify(results)).not.toContain("SECRET");
});

test("recordings are private, numbered and stay in their folder", async () => {
  const { cwd, call } = await connect("server-memory", ["--record", "seen", "--prefix", "../m."]);
  await call("read_graph");
  await call("read_graph");
  const names = readdirSync(join(cwd, "seen")).filter((name) => name !== ".gitignore");
  expect(names).toEqual([1, 2].map((number) => `%2E.%2Fm.read_graph.${number}.json`));
  const file = join(cwd, "seen", names[0]);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(JSON.parse(readFileSync(file, "utf8")).entities[0].observations).toEqual([
    "a@example.com",
  ]);
});

test.each([
  ["users.csv", '{"results":[{"id":"007","plan":"starter"},{"id":"008","plan":"team"}]}'],
  ["build.log", "2 tests failed"],
])("%s is recorded, drafted and read back", async (name, wanted) => {
  const read = ({ cwd, call }) => call("read_text_file", { path: join(cwd, name) });
  const recording = await connect("server-filesystem", ["--record", "seen"]);
  await read(recording);
  const [seen, drafts] = ["seen", "drafts"].map((child) => join(recording.cwd, child));
  expect(readFileSync(join(seen, "read_text_file.1.txt"), "utf8")).toBe(FILES[name]);

  const draft = [CLI, "contract", "draft", "--recorded", seen, "--out-dir", drafts];
  execFileSync(process.execPath, draft, { stdio: "ignore" });
  const result = await read(await connect("server-filesystem", ["--contracts", drafts]));
  expect(JSON.stringify(result.structuredContent.display)).toContain(wanted);
  expect(JSON.stringify(result)).not.toMatch(/SECRET|Byron/);
});
