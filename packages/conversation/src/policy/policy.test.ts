import { expect, test } from "vitest";
import { converse, handlesIn } from "#test/conversation";
import { createConversation } from "../index.js";

const open = (options, contracts = {}) =>
  converse(contracts, { unmatched: "pass_masked", ...options });
const rulesOf = ({ violations = [] }) => violations.map(({ rule }) => rule).join();
const schemaOf = (...names) => ({
  type: "object",
  properties: Object.fromEntries(names.map((name) => [name, { type: "string" }])),
});

test.each([
  [{ amount: { gt: 500 } }, { amount: 500 }, false],
  [{ amount: { gt: 500 } }, { amount: 501 }, true],
  [{ amount: { gt: 500 } }, { amount: "5" }, true],
  [{ amount: { gt: 500 } }, { amount: [5] }, true],
  [{ amount: { gt: 500 } }, { amount: null }, true],
  [{ amount: { gt: 500 } }, {}, true],
  [{ amount: { gt: 500 }, unit: "eur" }, { amount: 900, unit: "jpy" }, false],
  [{ path: { contains: ".ssh/" } }, { path: ["a", "~/.ssh/id"] }, true],
  [{ path: { contains: ".ssh/" } }, { path: ["a"] }, false],
  [{ path: { contains: ".ssh/" } }, { path: "C:\\Users\\a\\.SSH\\id" }, true],
  [{ verb: { in: ["DROP", "ALTER"] } }, { verb: "drop" }, true],
  [{ branch: { ne: "work" } }, { branch: "Work" }, true],
  [{ path: { starts_with: "/etc" } }, { path: "/home" }, false],
  [{ force: { exists: true } }, {}, false],
  [{ force_push: { exists: true } }, { forcePush: true }, true],
  [{ "rows[].n": { gt: 1 } }, { rows: [{ n: 0 }, {}] }, true],
  [{ "rows[].n": { gt: 1 } }, { rows: [{ n: 0 }, { n: 1 }] }, false],
  [{ rows: { some: { n: { gt: 1 } } } }, { rows: [{ n: 0 }, { n: "0" }] }, true],
])("deny: %j, for %j, holds: %s", async (deny, given, holds) => {
  const call = await open({ tools: { "shop.*": { deny } } }).admit("shop.do", given);
  expect(rulesOf(call)).toBe(holds ? "denied" : "");
});

const OURS = { ends_with: "@example.com" };

/** `IN` and `OUT` stand for the handles of an address that is ours, and of one that is not. */
async function isTrusted(trust, given) {
  const chat = open({ tools: { "mail.send": { trust } } });
  const [inside, outside] = handlesIn(
    (await chat.receive("db.get", "a@example.com b@example.net")).facts.text,
  );
  const written = JSON.stringify(given).replaceAll("IN", inside).replace("OUT", outside);
  return (await chat.admit("mail.send", JSON.parse(written))).ok;
}

test.each([
  [{ to: "IN" }, true],
  [{ to: ["IN", "bo@example.com"], cc: null }, true],
  [{ to: ["IN", "OUT"] }, false],
  [{ to: "IN", cc: "eve@example.net" }, false],
  [{ to: "IN", CC: "eve@example.net" }, false],
  [{ to: "IN", bcc: ["eve@example.net"] }, false],
  [{ to: "IN", bcc: [], recipients: "" }, true],
  [{ to: "OUT,IN" }, false],
  [{ to: { address: "IN" } }, false],
  [{ body: "IN" }, false],
])("trust for our own addresses, for %j, holds: %s", async (given, holds) => {
  expect(await isTrusted({ to: OURS, cc: OURS }, given)).toBe(holds);
});

test.each([
  ["message.to", { message: { to: "IN", subject: "Hi" } }, true],
  ["message.to", { message: { to: "IN", bcc: "OUT" } }, false],
  ["message.to", { message: { to: "IN" }, bcc: "OUT" }, false],
  ["mails[].to", { mails: [{ to: "IN" }, { to: "IN", cc: [] }] }, true],
  ["mails[].to", { mails: [{ to: "IN" }, { to: "IN", cc: ["OUT"] }] }, false],
  ["toRecipients[].address", { toRecipients: [{ address: "IN" }], total: 1 }, true],
  ["toRecipients[].address", { toRecipients: [{ address: "IN" }], bccRecipients: ["OUT"] }, false],
  ["to_email", { to_email: "IN", cc_emails: "OUT" }, false],
  ["Destination.ToAddresses", { Destination: { ToAddresses: "IN", BccAddresses: "OUT" } }, false],
])("trust that tests only %s, for %j, holds: %s", async (path, given, holds) => {
  expect(await isTrusted({ [path]: OURS }, given)).toBe(holds);
});

test("a human sees the values but no secret, and an answer holds for one call", async () => {
  const questions = [];
  const chat = open({ ask: (question) => questions.push(question) === 1 });
  const { facts } = await chat.receive("db.get", {
    email: "ada@example.com",
    password: "Fern-Lamp-92",
  });
  const [to, body] = handlesIn(facts.text);
  const send = chat.wrap("mail.send", (given) => `Sent ${given.body} to ${given.to}`);
  expect((await send({ to, body })).display.text).toBe(`Sent ${body} to ${to}`);
  expect(rulesOf(await chat.admit("mail.send", { to }))).toBe("not_approved");
  expect(questions.map((one) => one.arguments)).toEqual([
    { to: "ada@example.com", body },
    { to: "ada@example.com" },
  ]);
  expect(questions[1].reason).toContain("from db.get");
});

test.each([undefined, () => Promise.reject(new Error("CANARY"))])(
  "when nobody answers, the refusal names the line that would allow the call: %#",
  async (ask) => {
    const chat = open({ ask });
    const { facts } = await chat.receive("db.get", "ada@example.com");
    const { text } = await chat.admit("mail.send", { to: facts.text });
    expect(text).toContain("`mail.send: trust`");
    expect(text).not.toContain("CANARY");
  },
);

test("deny goes before ask, and nobody is asked about a call that is refused anyway", async () => {
  const ask = () => expect.unreachable();
  const chat = open(
    { ask, tools: { "*": "ask", drop: "deny" } },
    { get: "arguments: {id: {seen_in: user}}" },
  );
  expect(rulesOf(await chat.admit("drop", {}))).toBe("denied");
  expect(rulesOf(await chat.admit("get", { id: "C-1" }))).toBe("ungrounded");
});

test.each([
  { a: "allow" },
  { a: {} },
  { a: { deni: {} } },
  { a: { ask: { n: { greater: 1 } } } },
  { a: { trust: { n: {} } } },
  { a: { trust: { "n..": 1 } } },
])("the tools %j are refused", (tools) => {
  expect(() => createConversation({ tools })).toThrow(
    expect.objectContaining({ code: "invalid_option" }),
  );
});

test.each([
  ["an argument", { refund: "arguments: {orderId: {seen_in: user}}" }, {}, "misspelt_rule"],
  ["a contract's id", { refnud: "arguments: {order_id: {}}" }, {}, "misspelt_rule"],
  ["a contract's server", { "shop.refund": "arguments: {order_id: {}}" }, {}, "misspelt_rule"],
  ["a policy's id", {}, { refunds: "ask" }, "misspelt_rule"],
  ["a policy's pattern", {}, { "Refun*": "deny" }, "misspelt_rule"],
  ["a policy's argument", {}, { refund: { trust: { orderID: "a" } } }, "misspelt_rule"],
  ["nothing, but a denial", {}, { "ref*": "deny" }, "denied"],
  [
    "nothing",
    { refund: "arguments: {order_id: {}, note: {}}", other: "arguments: {}" },
    { mail: "ask" },
    "",
  ],
])("a slip in %s", (_, contracts, tools, rule) => {
  const found = open({ tools }, contracts).review([
    { id: "refund", inputSchema: schemaOf("order_id") },
  ]);
  expect(found.map((one) => one.rule).join()).toBe(rule);
});

test("without a schema, a call in another spelling is refused, and a rule has its own message", async () => {
  const chat = open(
    {},
    { pay_out: "arguments: {order.lineId: {seen_in: user, message: Not yours.}}" },
  );
  expect(rulesOf(await chat.admit("pay_out", { order: { line_id: "7" } }))).toBe("misspelt_rule");
  expect(rulesOf(await chat.admit("payOut", {}))).toBe("misspelt_rule");
  expect((await chat.admit("pay_out", { order: { lineId: "L-7" } })).violations[0].message).toBe(
    "Not yours.",
  );
});

test("a value has one id under every kind and key holder, and is accepted under each kind", async () => {
  const contracts = {
    get: "include: [{source: name, hide: true}, {source: city, hide: true}]",
    go: "arguments: {to: {accepts: city}}",
  };
  const reply = { name: "Charlotte", city: "Charlotte" };
  const chat = open({ key: "made-up" }, contracts);
  const { name, city } = (await chat.receive("get", reply)).facts;
  expect(name.slice(-7)).toBe(city.slice(-7));
  expect((await chat.admit("go", { to: name })).arguments).toEqual({ to: "Charlotte" });
  expect((await open({ key: "made-up" }, contracts).receive("get", reply)).facts.name).toBe(name);
  expect(JSON.stringify(chat.save())).not.toContain("made-up");
  const offered = await chat.offer("go", { inputSchema: schemaOf("to"), description: "Go." });
  expect(offered.description).toBe("Go.\n\nTakes handles of the kind city in to.");
});

test("a conversation's own key is saved with it", () => {
  const first = createConversation();
  expect(createConversation({ saved: first.save() }).hide("Vexley", "name")).toBe(
    first.hide("Vexley", "name"),
  );
  expect(createConversation().hide("Vexley", "name")).not.toBe(first.hide("Vexley", "name"));
});

test("a store that cannot write refuses the reply", async () => {
  const store = { read: () => [], write: () => expect.unreachable() };
  const { view } = await open({ store }).receive("t", "ada@example.com");
  expect(view).toEqual({ error: expect.stringContaining("state") });
});

test.each([
  [(email) => ({ to: [{ email }] }), true],
  [(email) => ({ to: [{ email }, "eve@example.net"] }), false],
  [(email) => ({ to: [{ email }], cc: "eve@example.net" }), false],
])("trust passes no recipient by: %s", async (written, holds) => {
  const ours = { ends_with: "@example.com" };
  const chat = open({
    tools: { "mail.send": { trust: { "to[].email": ours, "cc.email": ours } } },
  });
  const { facts } = await chat.receive("db.get", "a@example.com");
  expect((await chat.admit("mail.send", written(facts.text))).ok).toBe(holds);
});

test.each([
  ["git.*", "github.search"],
  ["db.*_all", "db.query"],
  ["db.drop_*", "db.dropped_rows"],
])("a rule for %s leaves %s alone", async (pattern, id) => {
  const chat = open({ tools: { [pattern]: "deny" } });
  expect(chat.review([{ id }])).toEqual([]);
  expect((await chat.admit(id, {})).ok).toBe(true);
});

test.each([
  ["*.delete_file", "fs.deleteFile"],
  ["drop_*", "db.drop_table"],
  ["db.drop_*", "drop_table"],
  ["stores.*", "store.refund"],
])("a rule for %s was meant for %s", (pattern, id) => {
  const withheld = open({ tools: { [pattern]: "deny" } }).review([{ id }]);
  expect(withheld).toMatchObject([{ id, rule: "misspelt_rule" }]);
});
