import fc from "fast-check";
import { expect, test } from "vitest";
import { converse } from "#test/conversation";
import { createConversation } from "../index.js";

const open = (options) => createConversation({ unmatched: "pass_masked", ...options });
const under = (contracts, options) =>
  converse(Object.fromEntries(Object.entries(contracts).map(([id, keys]) => [id, yamlOf(keys)])), {
    unmatched: "pass_masked",
    ...options,
  });
const yamlOf = (keys) =>
  Object.entries(keys)
    .map(([key, value]) => `${key}: ${JSON.stringify(value)}`)
    .join("\n");
const kindsIn = (text) => text.replace(/~\w{6}/g, "");
const handlesIn = (text) => text.match(/\[\w+~\w{6}\]/g);
const shown = async (chat, reply) => (await chat.receive("fs.read", reply)).facts.text;
const hides = (...sources) => ({ include: sources.map((source) => ({ source, hide: true })) });

test("conceal(reveal(text)) shows no hidden value", async () => {
  const values = {
    first_name: "Will",
    last_name: "D'Arvel",
    state: "IN",
    zip: "70112",
    secret: "hunter",
  };
  const chat = under({ get: hides(...Object.keys(values)) });
  const handles = Object.values((await chat.receive("get", values)).facts);
  const piece = fc.constantFrom(...handles, " ", "s", "7", "_", ".", "X", '":', "\\", "%", ",");
  fc.assert(
    fc.property(fc.array(piece, { minLength: 2 }), (pieces) => {
      const again = chat.conceal(chat.reveal(pieces.join(""), "any"));
      expect(again.replace(/\[\w+~\w{6}\]/g, " ")).not.toMatch(/Will|Arvel|IN|70112|hunter/);
    }),
    { numRuns: 2000 },
  );
  expect(chat.reveal(`Dear ${handles[0]} ${handles[1]},`, "any")).toBe("Dear Will D'Arvel,");
});

test("what the user typed is hidden, and counts as plain text in a call", async () => {
  const chat = under({ find: { include: ["id"], arguments: { email: { seen_in: "user" } } } });
  const text = await chat.protect("My name is Tamsin Okafor, at tam@example.com.");
  expect(kindsIn(text)).toBe("My name is [name] [name], at [email].");
  const [first, , email] = handlesIn(text);
  const call = await chat.admit("find", { email, first });
  expect(call.arguments).toEqual({ email: "tam@example.com", first: "Tamsin" });
  expect(JSON.stringify(chat.evidence())).not.toMatch(/Tamsin|tam@/);
});

test("a system prompt is evidence from input, not from the user", async () => {
  const chat = under({
    a: { arguments: { to: { seen_in: "input" } } },
    b: { arguments: { to: { seen_in: "user" } } },
  });
  const to = await chat.protect("desk@example.com", { from: "app" });
  expect([(await chat.admit("a", { to })).ok, (await chat.admit("b", { to })).ok]).toEqual([
    true,
    false,
  ]);
});

test("a secret that the user gave goes into a file, and nowhere else", async () => {
  const chat = open();
  const secret = chat.hide("Fern-Lamp-92", "secret");
  expect((await chat.admit("fs.write", { path: ".env", content: secret })).ok).toBe(true);
  expect((await chat.admit("web.get", { q: secret })).ok).toBe(false);
});

test("a field named id that a contract hides is not plain", async () => {
  const chat = under({ get: hides("id") });
  const { id } = (await chat.receive("get", { id: "C-70112" })).facts;
  expect((await chat.admit("web.get", { q: id })).ok).toBe(false);
});

test("the user's values, patterns, labels and exceptions hold with and without a contract", async () => {
  const hide = [
    { kind: "project", values: ["Heron"] },
    { kind: "ticket", pattern: /T-\d{4}/ },
    { kind: "salary", labels: ["Annual Pay"] },
  ];
  const options = { hide, keep: ["Desk@example.com"] };
  const reply = { annual_pay: 52000, note: "HERON T-1234 desk@example.com" };
  const note = "[project] [ticket] desk@example.com";
  expect(kindsIn(await shown(open(options), reply))).toBe(
    `{"annual_pay":[salary],"note":"${note}"}`,
  );
  const { view } = await createConversation(options).receive("t", reply);
  expect(kindsIn(JSON.stringify(view.display.data))).toBe(
    `{"annual_pay":"[salary]","note":"${note}"}`,
  );
  const { facts } = await under({ t: { include: ["note"] } }, options).receive("t", reply);
  expect(kindsIn(facts.note)).toBe(note);
});

test("what was learnt at the start is hidden without its label", async () => {
  const chat = open({ learnFrom: ["DB_PASSWORD=Fern-Lamp-92"] });
  const { text, spans } = await chat.scan("p\nFern-Lamp-92");
  expect([kindsIn(text), spans]).toMatchObject([
    "p\n[secret]",
    [{ start: 2, end: 14, reason: "known" }],
  ]);
});

test("a small copy does not show what the key filter dropped beside it", async () => {
  const { text } = await createConversation().receive("t", {
    last_name: "Vexley",
    note: "for vexley",
  });
  expect(text).not.toMatch(/vexley/i);
});

test("a recogniser sees all that can be read, and one that fails shows nothing", async () => {
  const gout = (text) => (text === "gout" ? [{ start: 0, end: 4, kind: "diagnosis" }] : []);
  const t = {
    more: true,
    mask: true,
    include: [{ source: "notes", compact: { max_list_items: 1 } }],
  };
  const chat = under({ t }, { recognizers: [gout] });
  const { view } = await chat.receive("t", { notes: ["fine", "gout"] });
  expect(kindsIn(chat.readMore(view.more[0]).view.display.notes[0])).toBe("[diagnosis]");

  for (const fail of [
    (text) => Promise.reject(new Error(text)),
    () => [{ start: 0, end: 99, kind: "a" }],
  ]) {
    const failing = open({ recognizers: [fail] });
    expect((await failing.receive("t", "CANARY")).text).not.toContain("CANARY");
    await expect(failing.protect("CANARY")).rejects.toMatchObject({ code: "recognizer_failed" });
  }
});

test("the pages of an earlier ref hide what has become known since, even across their edges", async () => {
  const chat = open({ budget: 600 });
  let [more] = (await chat.receive("log", "vexley,".repeat(400))).view.more;
  await chat.receive("crm", { last_name: "Vexley" });
  expect(chat.readMore({ ref: more.ref, search: "xley," }).text).toContain("searched for: 0");
  let read = "";
  while (more) {
    const { view } = chat.readMore(more);
    read += view.display.text;
    [more] = view.more ?? [];
  }
  expect(kindsIn(read)).toMatch(/^,?(\[last_name\],){300,}$/);
});

test("the word that a model wrote does not uncover the name that equals it", async () => {
  const chat = open();
  const [name] = handlesIn(await shown(chat, { first_name: "Will" }));
  const { display } = await chat.wrap("fs.note", ({ text }) => text)({ text: `${name} will come` });
  expect(display.text).toBe(`${name} will come`);
});

test.each([{ hide: [{ kind: "A b" }] }, { hide: [{ kind: "a", pattern: "(" }] }, { keep: "x" }])(
  "%j is refused",
  (options) =>
    expect(() => open(options)).toThrow(expect.objectContaining({ code: "invalid_option" })),
);

test.each([
  `a { background: url(data:image/png;base64,${btoa("CANARY and more")}) }`,
  `{\n  "icon_base64": "${btoa("CANARY and more")}"\n}\n`,
])("a file with binary data is written back as it was: %#", async (file) => {
  const chat = open();
  const content = await shown(chat, file);
  expect(content).not.toContain(btoa("CANARY"));
  expect((await chat.admit("fs.write", { content })).arguments.content).toBe(file);
});
