// biome-ignore-all lint/suspicious/noTemplateCurlyInString: settings files write variables so
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { folder } from "#test/folder";
import { readServers } from "./settings.js";

async function read(content, others = {}) {
  const root = folder({ ".vscode/mcp.json": content, ...others });
  const warnings = [];
  const env = { TOKEN: "SECRET", EMPTY: "" };
  const servers = await readServers(
    join(root, ".vscode/mcp.json"),
    (one) => warnings.push(one),
    env,
  );
  return { root, servers, warnings };
}

test("settings as an editor saves them are read, with their variables", async () => {
  const { root, servers, warnings } = await read(
    `\uFEFF{ // mine\r
      "inputs": [],
      "servers": {
        "a": { "command": "node", "args": ["\${workspaceFolder}", 8, "\${EMPTY:-x}"], "envFile": "\${workspaceFolder}/.env",
               "env": { "K": "\${env:TOKEN}", "N": 1, "GONE": null }, },
        "b": { "type": "http", "url": "https://example.com/mcp", "headers": { "X": "Bearer \${TOKEN}" } },
        "off": { "command": "node", "disabled": true }
      } }`,
    { ".env": "FROM_FILE=1\r\nK=lost" },
  );
  expect(warnings).toEqual([]);
  expect(servers).toMatchObject([
    {
      name: "a",
      command: "node",
      args: [root, "8", "x"],
      env: { FROM_FILE: "1", K: "SECRET", N: "1" },
    },
    { name: "b", url: "https://example.com/mcp", headers: { X: "Bearer SECRET" } },
  ]);
});

test.each([
  [
    { command: "node", args: ["${TOKEN}", "${NOPE}"], env: { K: "${input:key}" } },
    "NOPE, input:key",
  ],
  [{ url: "${BASE}/SECRET" }, "BASE"],
  [{ url: "ftp://SECRET" }, "no http"],
  [{ url: "https://example.com", headers: { X: "SECRET\nx" } }, "headers"],
  [{ type: "sse", url: "https://example.com/SECRET" }, "SSE"],
  [{ command: "node", envFile: "SECRET" }, "envFile"],
  [{ command: "npx", args: ["factgate", "gateway", "--config", "SECRET.json"] }, "directly"],
])("%j is left out, and its neighbour is not", async (entry, cause) => {
  const { servers, warnings } = await read({ mcpServers: { a: entry, b: { command: "node" } } });
  expect(servers.map(({ name }) => name)).toEqual(["b"]);
  expect(warnings).toEqual([expect.stringContaining(cause)]);
  expect(warnings[0]).not.toContain("SECRET");
});

test("a server whose ids would be another's is left out", async () => {
  const { servers, warnings } = await read({
    servers: { "a.b": { command: "x" }, a: { command: "x" }, "c.d": { command: "x" } },
  });
  expect(servers.map(({ name }) => name)).toEqual(["a", "c.d"]);
  expect(warnings).toEqual([expect.stringContaining("server a.b")]);
});

test("a gateway that a script starts from its own file starts no other", async () => {
  const { root, servers } = await read({ servers: { a: { command: "./wrapper.sh" } } });
  const warn = vi.fn();
  expect(await readServers(join(root, ".vscode/mcp.json"), warn, servers[0].env)).toEqual([]);
  expect(warn.mock.calls).toEqual([[expect.stringContaining("directly")]]);
});

test.each([
  ['{\n  "servers": SECRET }', ":2:14: This is not JSON"],
  ['{"SECRET": 1}', ':1:1: There is no "mcpServers"'],
  ['{"servers": ["SECRET"]}', ":1:13: The servers must be an object"],
  ['{"servers": {"a": {"command": "x",\n"args": "SECRET"}}}', ":2:9: a.args: This must be a list."],
  ['{"servers": {"a": {"cwd": "SECRET"}}}', ":1:19: a: A server needs either"],
  ['{"servers": {"a": {"url": "SECRET"}, "a": {}}}', ":1:38: There are two servers"],
])("%j is refused with its place", async (content, message) => {
  const error = await read(content).catch((thrown) => thrown);
  expect(error.message).toContain(`mcp.json${message}`);
  expect(error.message).not.toContain("SECRET");
});
