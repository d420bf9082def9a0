import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { factgate } from "#test/cli";
import { startIssuer, startRemote } from "./fixtures/servers.js";
import { userOf } from "./fixtures/user.js";

const LOGIN = ["login", "crm"];
const ASKS = "Ask the user to run `factgate login crm --config ";

async function guarded(path = "http", rest = {}) {
  const issuer = await startIssuer();
  const remote = await startRemote(issuer);
  return { issuer, remote, user: userOf({ url: `${remote.origin}/${path}`, ...rest }) };
}

test.each([
  ["http", {}],
  ["sse", { type: "sse" }],
])("a running gateway follows a login, a refresh and a logout over %s", async (path, rest) => {
  const { issuer, user } = await guarded(path, { ...rest, headers: { "x-tenant": "7" } });
  const { tools, text } = await user.gateway();
  const command = `${ASKS}${join(user.cwd, "servers.json")} --state '${user.state}'\``;
  expect((await tools()).at(-1).description).toContain(command);
  expect(await text("check_sign_in")).toContain(command);

  const { stdout, stderr } = await user.run(LOGIN);
  expect(stdout).toBe("Signed in to crm.\n");
  expect(stderr).toContain(`${issuer.url}/authorize?`);
  expect(stderr).not.toContain("token-");
  expect(await text("check_sign_in")).toBe("No server waits for a sign-in.");
  expect((await tools()).map(({ name }) => name)).toEqual(["crm__read", "crm__write", "read_more"]);

  issuer.access.clear();
  expect(await text("crm__read")).toContain("did read");
  expect(issuer.headers).not.toContain("x-tenant");

  expect((await user.run(["logout", "crm"])).stdout).toBe("Signed out of crm.\n");
  expect(await text("crm__read")).toContain(command);
});

test("gateways that share a login refresh it once, and it outlasts an outage", async () => {
  const { issuer, user } = await guarded();
  await user.run(LOGIN);
  const gateways = await Promise.all([user.gateway(), user.gateway()]);
  await Promise.all(gateways.map(({ tools }) => tools()));
  issuer.access.clear();
  const texts = await Promise.all([...gateways, ...gateways].map(({ text }) => text("crm__read")));
  expect(texts).toEqual(Array(4).fill(expect.stringContaining("did read")));
  expect(issuer.refreshes).toBe(1);

  const [{ text }] = gateways;
  issuer.access.clear();
  issuer.isDown = true;
  expect(await text("crm__read")).toContain("authorisation server gave none");
  issuer.isDown = false;
  expect(await text("crm__read")).toContain("did read");

  issuer.access.clear();
  issuer.refresh.clear();
  expect(await text("crm__read")).toContain(ASKS);
  expect(await text("crm__read")).toContain(ASKS);
  expect(issuer.refreshes).toBe(3);
});

test("the next login asks for the scope that a call lacked", async () => {
  const { issuer, user } = await guarded();
  await user.run(LOGIN);
  const { text } = await user.gateway();
  expect(await text("crm__write")).toContain(`more permissions. ${ASKS}`);
  await user.run(LOGIN);
  expect(await text("crm__write")).toContain("did write");
  expect([...issuer.access.values()]).toEqual([["read"], ["read", "write"]]);
});

test("tokens are private, go to no other address, and are forgotten", async () => {
  const { issuer, user } = await guarded();
  await user.run(LOGIN);
  const file = join(
    user.state,
    readdirSync(user.state).find((name) => name.endsWith(".login")),
  );
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(readFileSync(file, "utf8")).not.toContain([...issuer.access.keys()][0]);

  const crm = { url: `${(await startRemote(issuer)).origin}/http` };
  writeFileSync(join(user.cwd, "servers.json"), JSON.stringify({ mcpServers: { crm } }));
  const { text, close } = await user.gateway();
  expect(await text("check_sign_in")).toContain(ASKS);
  await close();
  factgate(["forget", "--state", user.state]);
  expect(existsSync(user.state)).toBe(false);
});

test("a client that was registered by hand signs in and refreshes", async () => {
  const { issuer, user } = await guarded();
  const redirect_uris = ["http://127.0.0.1/callback"];
  issuer.clients.set("mine", { client_id: "mine", client_secret: "moss", redirect_uris });
  await user.run([...LOGIN, "--client-id", "mine"], { FACTGATE_CLIENT_SECRET: "moss" });
  issuer.access.clear();
  expect(await (await user.gateway()).text("crm__read")).toContain("did read");
  expect(issuer.clients.size).toBe(1);
});

test.each([
  [{ code: "", error: "access_denied" }, "refused the sign-in (access_denied)."],
  [{ code: "", error: "private" }, "refused the sign-in."],
  [{ iss: "http://127.0.0.1/other" }, "another one answered."],
])("the answer %j gives no login", async (answer, reason) => {
  const { issuer, user } = await guarded();
  issuer.answer = answer;
  expect(await user.run(LOGIN)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(reason),
  });
  expect(issuer.access.size).toBe(0);
});

test.each([
  ["http", {}],
  ["sse", {}],
  ["sse", { type: "sse" }],
])("a session over %s %j is replaced when it expires, and ended", async (path, rest) => {
  const remote = await startRemote();
  const { text, close } = await userOf({ url: `${remote.origin}/${path}`, ...rest }).gateway();
  expect(await text("crm__read")).toContain("did read");
  remote.sessions.clear();
  const texts = await Promise.all([text("crm__read"), text("crm__read")]);
  expect(texts).toEqual(Array(2).fill(expect.stringContaining("did read")));
  expect([remote.calls, remote.sessions.size]).toEqual([3, 1]);
  await close();
  await vi.waitFor(() => expect(remote.sessions.size).toBe(0));
});

test("a call whose SSE stream ends is not sent again, and the next one connects anew", async () => {
  const remote = await startRemote();
  const { text } = await userOf({ url: `${remote.origin}/sse` }).gateway();
  remote.onCall = () => [...remote.sessions.values()][0].close();
  expect(await text("crm__read")).toContain("stopped before it answered");
  remote.onCall = undefined;
  expect(await text("crm__read")).toContain("did read");
  expect(remote.calls).toBe(2);
});
