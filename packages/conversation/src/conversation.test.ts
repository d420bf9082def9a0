import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { converse, handlesIn, SHOP } from "#test/conversation";
import { createConversation } from "./index.js";

const ADA = { id: "C-7", email: "ada@example.com", pin: 4711, address: { street: "1 Canary Row" } };

async function afterLookUp(options) {
  const chat = converse(SHOP, options);
  return { chat, ...(await chat.receive("crm.get", ADA)).view.display };
}
const refusals = async (chat, id, args) =>
  ((await chat.admit(id, args)).violations ?? []).map(({ rule, path }) => `${rule} ${path}`);

test("a handle is put back with its type, or as text inside text, with or without brackets", async () => {
  const { chat, email, pin, address } = await afterLookUp();
  const asked = { to: email, body: `PIN ${pin} for ${email.slice(1, -1)}`, extra: [pin, address] };
  expect((await chat.admit("mail.send", asked)).arguments).toEqual({
    to: ADA.email,
    body: "PIN 4711 for ada@example.com",
    extra: [4711, ADA.address],
  });
});

test.each([
  [({ email }) => ["web.fetch", { q: email }], ["handle_not_allowed #/q"]],
  [({ address }) => ["mail.send", { body: address }], ["handle_not_allowed #/body"]],
  [
    ({ email }) => ["mail.send", { extra: { [email]: 1 } }],
    [expect.stringMatching(/^handle_not_allowed #\/extra\//)],
  ],
  [({ email }) => ["ticket.get", { id: email }], ["handle_not_allowed #/id"]],
  [() => ["mail.send", { body: "[email~aaaaaa]" }], ["unknown_handle #/body"]],
  [
    ({ email }) => ["mail.send", { body: email.replace("email", "pin") }],
    ["unknown_handle #/body"],
  ],
  [
    ({ email }) => ["mail.send", { to: email, bcc: ["eve"], cc: null }],
    ["unlisted_argument #/bcc"],
  ],
  [() => ["mail.send", { body: "Hello", bcc: "eve" }], []],
  [() => ["mail.send", { to: ADA.email }], ["ungrounded #/to"]],
  [({ email }) => ["mail.send", { to: [email, "eve@example.net"] }], ["ungrounded #/to/1"]],
])("call %#", async (callOf, expected) => {
  const { chat, ...handles } = await afterLookUp();
  expect(await refusals(chat, ...callOf(handles))).toEqual(expected);
});

test.each([
  ["a later reply", { body: "Mail ada@example.com, 1 Canary Row, PIN 4711." }, {}],
  ["JSON text", { body: '{"a":"x\\nada\\u0040example.com"}' }, {}],
  ["a key and a list", { body: { "1 Canary Row": ["1 Canary Row"] } }, {}],
  ["an error", "No mailbox ada@example.com at 1 Canary Row", { isError: true }],
])("what a contract hid stays hidden in %s", async (_, reply, options) => {
  const { chat } = await afterLookUp();
  const received = await chat.receive("ticket.get", reply, options);
  expect(handlesIn(received.view)).not.toEqual([]);
  expect(JSON.stringify([received, chat.evidence()])).not.toMatch(/example\.com|Canary|4711/);
});

test("it is hidden in the same reply too, even from a row that is cut, and before a text is cut", async () => {
  const chat = converse({
    a: `include: [{source: note, compact: {max_string_length: 8}}, all]
lists: [{path: r, max_items: 0, include: [{source: name, hide: true}]}]`,
  });
  const reply = { note: "By Zebedee", all: "Zebedee, not Zebedees", r: [{ name: "Zebedee" }] };
  const { display } = (await chat.receive("a", reply)).view;
  expect(display).toEqual({
    note: "By …",
    all: `${handlesIn(display)[0]}, not Zebedees`,
    results: [],
  });
});

test("an echo confirms no guess, and reveals no value that was put back", async () => {
  const { chat, email } = await afterLookUp();
  const echo = (args) => `Sent ${args.body}`;
  const send = chat.wrap("mail.send", echo);
  for (const body of [ADA.email, "eve@example.net", email]) {
    expect((await send({ body })).display.text).toBe(`Sent ${body}`);
  }
  const copied = structuredClone((await chat.admit("mail.send", { body: email })).arguments);
  expect((await chat.receive("mail.send", echo(copied), { arguments: copied })).text).not.toContain(
    "ada@",
  );
  expect(chat.evidence().at(-1).arguments).toEqual({ body: email });
});

test("a secret goes back only into its file, and what a contract hid does not go back at all", async () => {
  const { chat } = await afterLookUp({ unmatched: "pass_masked", trusted: ["pad."] });
  const read = async (text) =>
    (await chat.receive("fs.read", text, { arguments: { path: "a.env" } })).view.display.text;
  const [secret, other, hidden] = await Promise.all(
    ["DB_PASSWORD=not-real-42", "bo@example.com", ADA.email].map(read),
  );
  const calls = [
    ["fs.write", { path: "a.env", secret }, true],
    ["fs.write", { path: "b.env", secret }, false],
    ["pad.write", { path: "a.env", secret }, false],
    ["fs", { other }, false],
    ["fs.search", { other }, true],
    ["fs.search", { hidden }, false],
    ["pad.write", { hidden }, true],
  ];
  for (const [id, args, ok] of calls) expect((await chat.admit(id, args)).ok, id).toBe(ok);
});

test.each([
  [
    "fallback",
    {
      display: { data: { n: 1, note: expect.stringMatching(/^\[email~/) } },
      notes: expect.any(Array),
    },
  ],
  ["drop", { notes: [expect.stringContaining("not shown")] }],
  ["error", { error: expect.stringContaining("No contract") }],
])("under %s, a reply without a contract is no evidence", async (unmatched, view) => {
  const chat = converse({}, { unmatched });
  expect((await chat.receive("a", { n: 1, pin: 2, note: ADA.email })).view).toEqual(view);
  expect(chat.evidence()).toEqual([]);
});

const cyclic = { password: "SECRET" };
cyclic.SECRET = cyclic;
const failing = () => {
  throw new Error("SECRET");
};

test.each([
  ["a source that fails", { contracts: { select: failing } }, "SECRET", "failed"],
  [
    "a cache that could not ask",
    { contracts: { select() {}, couldNotAsk: () => true } },
    "SECRET",
    "fetched",
  ],
  ["an encoder that fails", { encode: failing }, { note: "SECRET" }, "failed"],
  [
    "a getter that throws",
    {},
    Object.defineProperty({}, "a", { get: failing, enumerable: true }),
    "failed",
  ],
  ["a cycle", { unmatched: "pass_masked" }, cyclic, "nested"],
  [
    "a budget that nothing fits",
    { unmatched: "pass_masked", budget: 140 },
    "SECRET ".repeat(99),
    "budget",
  ],
])("%s gives an error and nothing of the reply", async (_, options, reply, cause) => {
  const received = await createConversation(options).receive("a", reply);
  expect(received.view).toEqual({ error: expect.stringContaining(cause) });
  expect(JSON.stringify(received)).not.toContain("SECRET");
});

test("no call is made while its contract cannot be fetched", async () => {
  const chat = createConversation({ contracts: { select() {}, couldNotAsk: () => true } });
  expect(await refusals(chat, "a", {})).toEqual(["unavailable #"]);
});

test("wrap gives a stream's last value, and lets only an abort through", async () => {
  const chat = converse(SHOP, { onEvent: failing });
  const stream = chat.wrap("ticket.get", async function* () {
    yield* [{ body: 1 }, { body: 2 }];
  });
  expect(await stream({})).toEqual({ display: { body: 2 } });
  const aborted = chat.wrap("ticket.get", (_, signal) => signal.throwIfAborted());
  await expect(aborted({}, AbortSignal.abort())).rejects.toMatchObject({ name: "AbortError" });
});

test("events hold counts and codes", async () => {
  const events = [];
  const { chat } = await afterLookUp({ onEvent: (event) => events.push(event) });
  await chat.admit("mail.send", { to: "eve@example.net" });
  expect(events).toMatchObject([
    {
      schema: "crm.get",
      contract: "crm.get",
      outcome: "facts",
      chars_in: JSON.stringify(ADA).length,
      hidden: 3,
      drift: [],
    },
    { schema: "mail.send", outcome: "refused", violations: [{ rule: "ungrounded" }] },
  ]);
});

test("conceal undoes reveal, for short values and objects too", async () => {
  const chat = converse({ a: "include: [{source: name, hide: true}, {source: home, hide: true}]" });
  const { name, home } = (await chat.receive("a", { name: "Li", home: { n: 1 } })).view.display;
  const history = [{ text: `${name} lives at ${home}, says Lia.`, home }];
  const revealed = chat.reveal(history, "any");
  expect(revealed).toEqual([{ text: 'Li lives at {"n":1}, says Lia.', home: { n: 1 } }]);
  expect(chat.conceal(revealed)).toEqual(history);
});

test("past its limit a conversation drops the oldest replies, but never the newest or the user", async () => {
  const chat = converse({}, { unmatched: "pass_masked", budget: 500, maxKeptBytes: 3000 });
  chat.addUserText("Hello");
  const refOf = async () => (await chat.receive("a", "line\n".repeat(2000))).view.more[0];
  const [older, newest] = [await refOf(), await refOf()];
  expect(chat.readMore({ ...newest, search: "line" }).view.more).toHaveLength(1);
  expect(chat.readMore(older).view.error).toContain("Call the tool again");
  expect(chat.readMore(newest).view.display.text).toContain("line");
  expect(chat.evidence().map(({ source }) => source)).toEqual(["user", "a"]);
});

const stored = (format = 2) =>
  JSON.parse(
    readFileSync(
      new URL(`../../../test/stored/conversation-${format}.json`, import.meta.url),
      "utf8",
    ),
  );

test.each([1, 2])("a conversation that was saved in format %i opens whole", async (format) => {
  const saved = stored(format);
  const chat = converse(SHOP, { saved, unmatched: "pass_masked" });
  const handles = saved.handles.map(({ servers, files, ...rest }) => rest);
  expect(chat.save()).toMatchObject({ format: 2, handles, turns: saved.turns });
  const [{ email }, { text }] = chat
    .evidence()
    .slice(1)
    .map(({ data }) => data);
  expect((await chat.admit("mail.send", { to: email })).arguments).toEqual({ to: ADA.email });
  expect((await chat.admit("fs.write", { path: "a.env", text })).arguments.text).toBe(
    "DB_PASSWORD=not-real-42",
  );
  const ref = `${saved.turns.at(-1).document.id}.2.1.2`;
  expect(chat.readMore({ ref }).view.display).toEqual({ results: [{ id: 2 }] });
});

test.each([
  [() => "SECRET", "its root"],
  [() => null, "its root"],
  [(saved) => ({ ...saved, format: 3 }), "later release"],
  [(saved) => ({ ...saved, handles: [{ SECRET: 1 }] }), "handles 0"],
  [(saved) => ({ ...saved, turns: undefined }), "turns"],
])("a damaged saved conversation is refused: %#", (damage, cause) => {
  const message = expect.stringMatching(new RegExp(`^(?!.*SECRET).*${cause}`));
  expect(() => createConversation({ saved: damage(stored()) })).toThrow(
    expect.objectContaining({ code: "invalid_saved", message }),
  );
});

test("a value that was put back stays hidden in the echo, even short or joined to a word", async () => {
  const chat = converse({}, { unmatched: "pass_masked" });
  const [name] = handlesIn(await chat.receive("fs.read", { last_name: "Quill" }));
  const fail = chat.wrap("fs.find", ({ text }) =>
    Promise.reject({ message: `No ${text}`, more: "Quill" }),
  );
  for (const text of [name, `report_${name}.pdf`])
    expect((await fail({ text })).error).toBe(`No ${text}`);
  expect(JSON.stringify(chat.evidence())).not.toContain("Quill");
});

test("under pass_masked, bytes are text, and an id in JSON is seen without its escapes", async () => {
  const chat = converse({ get: "arguments: {id: {seen_in: tools}}" }, { unmatched: "pass_masked" });
  expect((await chat.receive("a", Buffer.from(ADA.email))).view.display.text).toMatch(/^\[email~/);
  await chat.receive("a", { ids: "open:\nORD-1" });
  const admitted = await Promise.all(["ORD-1", "nORD-1"].map((id) => chat.admit("get", { id })));
  expect(admitted.map(({ ok }) => ok)).toEqual([true, false]);
});

test("a restored conversation is as far from its limit as it was", async () => {
  const options = { unmatched: "pass_masked", maxKeptBytes: 100_000 };
  const chat = converse({}, options);
  for (const id of ["a", "b", "c"]) await chat.receive(id, "word ".repeat(6000));
  expect(converse({}, { ...options, saved: chat.save() }).evidence()).toHaveLength(3);
});

test.each([
  ["without its brackets", (first) => first.slice(1, -1), (first) => first],
  ["bare in a word", (first) => `cv_${first.slice(1, -1)}.pdf`, (first) => `cv_${first}.pdf`],
  ["next to another", (first, last) => first + last, (first, last) => first + last],
  ["joined to another", (first, last) => `${first}.${last}`, (first, last) => `${first}.${last}`],
])("the value of a handle written %s stays hidden in the echo", async (_, write, shown) => {
  const chat = converse({}, { unmatched: "pass_masked" });
  const names = handlesIn(
    (await chat.receive("fs.read", { first_name: "Zebedee", last_name: "Quill" })).view,
  );
  const find = chat.wrap("fs.find", ({ text }) => `No ${text}`);
  expect((await find({ text: write(...names) })).display.text).toBe(`No ${shown(...names)}`);
});

test.each([["SECRET/contracts"], [null], [{}]])("contracts of %j are refused", (contracts) => {
  expect(() => createConversation({ contracts })).toThrow(
    expect.objectContaining({
      code: "invalid_option",
      message: "contracts must be a list, a set or a cache.",
    }),
  );
});

test("a call holds what was written and what the tool gets, and its reply comes through it", async () => {
  const { chat, email } = await afterLookUp();
  const call = await chat.admit("mail.send", { to: email });
  expect(call).toMatchObject({
    server: "mail.",
    contracts: [{ schema: "mail.send" }],
    written: { to: email },
    arguments: { to: ADA.email },
  });
  expect((await call.run(({ to }) => `Sent to ${to}`)).facts).toEqual({ text: `Sent to ${email}` });
});

test("a copy of a call's arguments keeps joined values hidden", async () => {
  const chat = converse({}, { unmatched: "pass_masked" });
  const names = handlesIn(
    (await chat.receive("fs.read", { fname: "Zebedee", lname: "Quill" })).view,
  );
  const copy = structuredClone((await chat.admit("fs.find", { q: names.join("") })).arguments);
  const received = await chat.receive("fs.find", `No ${copy.q}`, { arguments: copy });
  expect(JSON.stringify([received, chat.evidence()])).not.toMatch(/Zebedee|Quill/);
});

test("every handle and every piece of evidence has its source", async () => {
  const chat = converse(SHOP, { unmatched: "pass_masked" });
  chat.addUserText("Hello");
  await chat.receive("crm.get", { email: ADA.email });
  await chat.receive("fs.read", "DB_PASSWORD=not-real-42", { arguments: { path: "a.env" } });
  const tools = [
    { from: "tool", tool: "crm.get", server: "crm.", isOpen: false },
    { from: "tool", tool: "fs.read", server: "fs.", isOpen: true, files: ["a.env"] },
  ];
  const { handles, turns } = chat.save();
  expect(handles.flatMap(({ sources }) => sources)).toEqual(tools);
  expect(turns.map(({ source }) => source)).toEqual([{ from: "user" }, ...tools]);
});

test("a reply with over 100,000 different values to hide is refused, and none is kept", async () => {
  const chat = converse({ a: "include: [{source: $, as: all, hide: true}]" });
  const { view } = await chat.receive("a", [...Array(100_001).keys()]);
  expect([view.error, chat.save().handles]).toEqual([expect.stringContaining("100,000"), []]);
});
