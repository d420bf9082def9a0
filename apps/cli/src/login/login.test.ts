import { cpSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { factgate } from "#test/cli";
import { folder } from "#test/folder";
import { deleteLogin, openLogins } from "../state/logins.js";

test("a login of format 1 opens, and a logout takes it off the disk", async () => {
  const dir = folder();
  cpSync(new URL("../../../../test/stored/login-1", import.meta.url), dir, { recursive: true });
  expect(openLogins(dir).read("crm")).toMatchObject({
    format: 1,
    url: "https://crm.example.com/mcp",
    tokens: { access_token: "made-up" },
  });
  expect([await deleteLogin(dir, "crm"), await deleteLogin(dir, "crm")]).toEqual([true, false]);
  expect(readdirSync(dir)).toEqual(["factgate-state.json"]);
});

test.each([
  [{ command: "node" }, "state", "No remote server is named crm."],
  [{ url: "http://127.0.0.1/" }, "none", "keeps no logins"],
  [{ url: "http://127.0.0.1/", headers: { Authorization: "x" } }, "state", "Authorization header"],
])("login refuses %j with --state %s", (crm, state, reason) => {
  const cwd = folder({ "servers.json": JSON.stringify({ mcpServers: { crm } }) });
  expect(factgate(`login crm --config servers.json --state ${state}`, { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(reason),
  });
});
