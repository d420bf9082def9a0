import fc from "fast-check";
import { expect, test } from "vitest";
import { converse, handlesIn } from "#test/conversation";

const HIDDEN = /SECRET/;
const hiddenText = fc.constantFrom(
  "SECRET-one",
  'SECRET "two"',
  "SECRET\nthree",
  "SECRET한글",
  "SECRET@example.com",
);
const plainText = fc.constantFrom(
  "fine",
  "😀😀😀",
  'a "quote"',
  "```",
  "[x~abc123]",
  "bo@example.com",
  "word ".repeat(60),
);
const join = (parts) => parts.join(" ");

/** Notes repeat the row's hidden value, as it is and JSON-escaped. */
const row = fc
  .tuple(hiddenText, fc.array(plainText, { maxLength: 4 }), fc.nat(3))
  .map(([owner, words, legs]) => ({
    owner,
    note: join([...words, owner, JSON.stringify(owner)]),
    open: { [owner]: [owner] },
    legs: Array.from({ length: legs }, (_, n) => ({ n })),
  }));
const reply = fc.array(row, { maxLength: 12 }).map((rows) => ({
  title: join(rows.map(({ owner }) => owner)),
  rows: rows.map((one, id) => ({ id, ...one })),
}));

const keep = fc.constantFrom("first", "last", "ends");
const listContract = (more) =>
  fc.tuple(more, fc.boolean(), fc.nat(4), keep, fc.integer({ min: 5, max: 90 })).map(
    ([isMore, mask, items, part, length]) => `more: ${isMore}
mask: ${mask}
include: [{source: title, compact: {max_string_length: ${length}, keep: ${part}}}]
summary: {template: "{rows[].note|max}"}
lists:
  - path: rows
    output: rows
    max_items: ${items}
    keep: ${part}
    include: [id, {source: owner, hide: true}, note, open]
    lists: [{path: legs, output: legs, max_items: 1, include: [n]}]`,
  );
const budget = fc.integer({ min: 700, max: 3000 });
const SEND = "text: true\narguments: {$: {accepts: owner}}";

/** Every page that the first ref with this label leads to. */
function* pagesOf(chat, first, label) {
  let more = first.view.more?.find((one) => one.label === label);
  while (more) {
    const page = chat.readMore(more);
    yield page;
    more = page.view.more?.find((one) => one.label === label);
  }
}

test("no hidden value is shown, and no handle reaches a tool", async () => {
  const steps = fc.array(
    fc.tuple(fc.constantFrom("list", "send", "fail", "other", "more"), reply, fc.nat()),
    { maxLength: 6 },
  );
  const unmatched = fc.constantFrom("fallback", "pass_masked");
  let sent = 0;
  const run = async (list, options, script) => {
    const seen = [];
    const chat = converse(
      { list, send: SEND },
      { ...options, onEvent: (event) => seen.push(event) },
    );
    const tool = (id, answer) =>
      chat.wrap(id, (args) => {
        expect(handlesIn(args)).toEqual([]);
        if (HIDDEN.test(args.to)) sent++;
        return answer(`${args.to} and ${JSON.stringify(args.to)}`);
      });
    for (const [action, data, pick] of script) {
      const handles = handlesIn(seen);
      const args = { to: handles[pick % handles.length] ?? "nobody" };
      const refs = seen.flatMap((one) => (one.view ?? one).more ?? []);
      const actions = {
        list: () => chat.receive("list", data),
        send: () => tool("send", (echo) => echo)(args),
        fail: () => tool("send", (echo) => Promise.reject(new Error(echo)))(args),
        other: () => tool("other", (echo) => echo)(args),
        more: () =>
          chat.readMore({ ref: refs[pick % refs.length]?.ref, search: pick % 2 ? "e" : undefined }),
      };
      seen.push(await actions[action]());
    }
    expect(JSON.stringify([seen, chat.evidence()])).not.toMatch(HIDDEN);
  };
  await fc.assert(
    fc.asyncProperty(listContract(fc.boolean()), fc.record({ budget, unmatched }), steps, run),
    { numRuns: 200 },
  );
  expect(sent).toBeGreaterThan(10);
});

test("following more gives every row once, each page within the budget", async () => {
  let pageCount = 0;
  const run = async (yaml, limit, data) => {
    const chat = converse({ list: yaml.replace(/^summary.*$/m, "") }, { budget: limit });
    const first = await chat.receive("list", data);
    const pages = [first, ...pagesOf(chat, first, "rows")];
    pageCount += pages.length - 1;
    for (const { text } of pages) expect(text.length).toBeLessThanOrEqual(limit);
    // A row that is too large comes as JSON text, over several pages.
    const json = pages
      .map(({ view }) => view.display.rows)
      .map((rows) => (typeof rows === "string" ? rows : JSON.stringify(rows)));
    const ids = Array.from(json.join("").matchAll(/"id":(\d+)/g), ([, id]) => Number(id));
    expect(ids.toSorted((a, b) => a - b)).toEqual(data.rows.map(({ id }) => id));
  };
  await fc.assert(fc.asyncProperty(listContract(fc.constant(true)), budget, reply, run));
  expect(pageCount).toBeGreaterThan(100);
});

test("a text under pass_masked, paged and put back, is the original byte for byte", async () => {
  const piece = fc.oneof(
    plainText,
    fc.string({ unit: "binary" }),
    fc.constantFrom(
      '{"password": "a\\"b\\u0040", "zip": 78750}',
      "token=not-real-42",
      "\r\n",
      "\\n010-1234-5678",
    ),
  );
  const run = async (text, limit) => {
    const chat = converse({}, { unmatched: "pass_masked", budget: limit });
    const first = await chat.receive("fs.read", text, { arguments: { path: "a" } });
    const parts = [first, ...pagesOf(chat, first, "text")].map(({ view }) => view.display.text);
    expect(parts.join("")).not.toMatch(/bo@example|78750/);
    const { arguments: back } = await chat.admit("fs.write", {
      path: "a",
      parts: parts.map((part) => ` ${part}`),
    });
    expect(back.parts.map((part) => part.slice(1)).join("")).toBe(text);
    expect(parts.filter((part) => /\p{Cs}/u.test(part))).toEqual([]);
  };
  await fc.assert(
    fc.asyncProperty(
      fc.array(piece, { maxLength: 40, size: "max" }).map((all) => all.join("\n")),
      fc.integer({ min: 450, max: 900 }),
      run,
    ),
  );
});

test("a saved and restored conversation behaves the same", async () => {
  const run = async (list, limit, data) => {
    const start = (saved) => converse({ list, send: SEND }, { budget: limit, saved });
    const chat = start();
    const { view } = await chat.receive("list", data);
    const restored = start(JSON.parse(JSON.stringify(chat.save())));
    const behaviour = async (one) => [
      (view.more ?? []).map((more) => one.readMore(more)),
      await Promise.all(
        handlesIn(view).map((to) => one.admit("send", { to }).then((call) => call.arguments)),
      ),
      one.reveal(view, "any"),
      one.evidence(),
      one.save(),
    ];
    expect(await behaviour(restored)).toEqual(await behaviour(chat));
  };
  await fc.assert(fc.asyncProperty(listContract(fc.boolean()), budget, reply, run), {
    numRuns: 50,
  });
});
