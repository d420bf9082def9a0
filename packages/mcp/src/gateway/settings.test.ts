// biome-ignore-all lint/suspicious/noTemplateCurlyInString: settings files write variables so
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { folder } from "#test/folder";
import { allowsTool } from "./server-entry.js";
import { readServers } from "./settings.js";

async function read(content, others = {}, file = ".vscode/mcp.json") {
  const root = folder({ [file]: content, ...others });
  const warnings = [];
  const env = { TOKEN: "SECRET", EMPTY: "" };
  const servers = await readServers(join(root, file), (one) => warnings.push(one), env);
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
    { ".env": "\uFEFFFROM_FILE=1\r\nK=lost" },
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
  [{ type: "ws", url: "https://example.com/SECRET" }, "stdio, http or sse"],
  [{ command: "node", args: "SECRET" }, "a.args: This must be a list."],
  [{ cwd: "SECRET" }, "either command or url"],
  ["SECRET", "must be an object"],
  [{ command: "node", disabled: "SECRET" }, "true or false"],
  [{ command: "node", excludeTools: "SECRET" }, "a.excludeTools"],
  [{ command: "node", blockedTools: ["SECRET"] }, "blockedTools"],
  [{ command: "node", sandboxEnabled: true }, "sandbox"],
  [{ command: "node", tools: { drop: { approval_mode: "prompt" } } }, "approval"],
  [{ command: "node", experimental_environment: "remote" }, "another machine"],
  [{ url: "https://example.com", bearer_token_env_var: "NOPE" }, "NOPE"],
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
  ['{"servers": {}, "mcp": {"excluded": "SECRET"}}', ":1:37: mcp.excluded must be a list"],
])("%j is refused with its place", async (content, message) => {
  const error = await read(content).catch((thrown) => thrown);
  expect(error.message).toContain(`mcp.json${message}`);
  expect(error.message).not.toContain("SECRET");
});

test("Codex's file is read, and its texts stay as they are", async () => {
  const toml = `\uFEFFmodel = "any"\r
[mcp_servers.a]\r
command = "sh"
args = ["-c", "echo \${NOPE}"]
env = { K = "$TOKEN" }
env_vars = ["TOKEN", "NOPE", { name = "EMPTY", source = "local" }]
startup_timeout_sec = 20
[mcp_servers."b c"]
url = "https://example.com/mcp"
bearer_token_env_var = "TOKEN"
http_headers = { X-Team = "7" }
env_http_headers = { X-Key = "TOKEN", X-None = "NOPE" }
[mcp_servers.off]
enabled = false`;
  const { servers, warnings } = await read(toml, {}, "config.toml");
  expect(warnings).toEqual([]);
  expect(servers).toMatchObject([
    { args: ["-c", "echo ${NOPE}"], env: { K: "$TOKEN", TOKEN: "SECRET", EMPTY: "" } },
    { name: "b c" },
  ]);
  expect(servers[1].headers).toEqual({
    Authorization: "Bearer SECRET",
    "X-Team": "7",
    "X-Key": "SECRET",
  });
});

test("broken TOML is refused with its place", async () => {
  const error = await read("[mcp_servers.a]\nurl = SECRET", {}, "a.toml").catch((one) => one);
  expect(error.message).toContain("a.toml:2:7: ");
  expect(error.message).not.toContain("SECRET");
});

test("Gemini CLI's file is read, with what it forbids outside the entries", async () => {
  const url = "https://example.com/mcp";
  const { servers, warnings } = await read({
    mcp: { allowed: ["a", "b", "c", "d", "e"], excluded: ["e"] },
    tools: { exclude: ["a__drop"] },
    mcpServers: {
      a: { command: "x", env: { K: "$TOKEN/x", P: "pa$word" }, trust: true, colour: "SECRET" },
      b: { httpUrl: url, headers: { X: "Bearer $TOKEN" } },
      c: { url },
      d: { url, type: "sse" },
      e: { url },
      f: { url },
    },
  });
  expect(servers).toMatchObject([
    { env: { K: "SECRET/x", P: "pa$word" } },
    { url, transport: "http", headers: { X: "Bearer SECRET" } },
    { transport: undefined },
    { transport: "sse" },
  ]);
  expect(servers.map((server) => allowsTool(server, "drop"))).toEqual([false, true, true, true]);
  expect(warnings).toEqual(["The gateway does not use the key colour of a."]);
});

test.each([
  [{ includeTools: ["get(id)", "drop"], excludeTools: ["drop"] }, ["get"]],
  [{ enabled_tools: ["get", "put"], disabled_tools: ["put"] }, ["get"]],
  [{ disabledTools: ["drop"] }, ["get", "put"]],
  [{ includeTools: [] }, []],
  [{ tools: ["put"] }, ["put"]],
  [{ tools: ["*"] }, ["get", "put", "drop"]],
])("%j allows %j", async (keys, allowed) => {
  const { servers } = await read({ servers: { a: { command: "x", ...keys } } });
  expect(["get", "put", "drop"].filter((tool) => allowsTool(servers[0], tool))).toEqual(allowed);
});

test("a name that is written twice costs only itself", async () => {
  const entry = '{ "command": "x" }';
  const { servers, warnings } = await read(`{"servers":{"a":${entry},"b":${entry},"a":${entry}}}`);
  expect(servers.map(({ name }) => name)).toEqual(["b"]);
  expect(warnings).toEqual([expect.stringContaining("two servers")]);
});
