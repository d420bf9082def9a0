import { expect, test } from "vitest";
import { converse } from "#test/conversation";

const many = (length, make) => Array.from({ length }, (_, n) => make(n));
const places = ({ view }) =>
  view.more?.map(({ label, shown, total }) => `${label} ${shown}/${total}`);

test("lists in rows and named texts have refs of their own, which stay valid", async () => {
  const chat = converse({
    a: `more: true
lists:
  - path: $
    max_items: 1
    include: [{source: note, compact: {max_string_length: 4}}]
    lists: [{path: legs, output: legs, max_items: 1, include: [$]}]`,
  });
  const first = await chat.receive("a", [{ note: "abcdefgh", legs: [1, 2] }, { note: "x" }]);
  expect(places(first)).toEqual(["results 1/2", "note 3/8", "legs 1/2"]);
  const [, note, legs] = first.view.more;
  expect([chat.readMore(note).view.display, places(chat.readMore(note))]).toEqual([
    { note: "defg" },
    ["note 7/8"],
  ]);
  expect(chat.readMore(legs).view).toEqual({ display: { legs: [{ value: 2 }] } });
});

test("the budget's cut honours keep, and stops at the contract's boundary", async () => {
  const chat = converse(
    { a: "lists: [{path: $, max_items: 200, keep: last, include: [$]}]" },
    { budget: 500 },
  );
  const { view } = await chat.receive(
    "a",
    many(300, (n) => n),
  );
  expect([view.display.results.at(-1), view.more[0].total]).toEqual([{ value: 299 }, 200]);
  expect(view.notes[0]).toMatch(/of 300 rows, the last$/);
  expect(chat.readMore(view.more[0]).view.display.results[0]).toEqual({ value: 100 });
  expect(chat.readMore({ ...view.more[0], search: "x" }).view.notes[1]).toContain("200 of 300");
});

test("one long fact costs the short ones nothing, and is read as JSON text", async () => {
  const chat = converse({ a: "include: [id, big]" }, { budget: 600 });
  const big = { a: "x".repeat(700) };
  let { view } = await chat.receive("a", { id: 1, big });
  expect(view.display).toEqual({ id: 1 });
  let text = "";
  while (view.more) {
    ({ view } = chat.readMore(view.more[0]));
    text += view.display.big;
  }
  expect(JSON.parse(text)).toEqual(big);
});

test("more facts than a view can list are paged as one text", async () => {
  const keys = many(60, (n) => `k${n}`);
  const chat = converse({ a: `include: [${keys}]` }, { budget: 900 });
  const first = await chat.receive(
    "a",
    Object.fromEntries(keys.map((key) => [key, "x".repeat(99)])),
  );
  expect(first.text.length).toBeLessThanOrEqual(900);
  expect(places(first)).toEqual([expect.stringMatching(/^reply /)]);
});

test("a search covers what was shown too, and takes its text literally", async () => {
  const chat = converse({}, { unmatched: "pass_masked", budget: 900 });
  const { view } = await chat.receive("a", `F(.*) first\n${"filler\n".repeat(999)}f(.*) last`);
  const found = chat.readMore({ ref: view.more[0].ref, search: "f(.*)" }).view;
  expect(found.display.text).toMatch(/^F\(\.\*\) first.*…\n.*last$/s);
  expect(found.notes).toEqual([expect.stringContaining("2")]);
});

test.each([undefined, 7, "none", "REF.9.0.1", "REF.0.5.5", "REF.0.0.999999"])(
  "the ref %j is unknown",
  async (ref) => {
    const chat = converse({}, { unmatched: "pass_masked", budget: 500 });
    const [id] = (await chat.receive("a", "x ".repeat(900))).view.more[0].ref.split(".");
    expect(chat.readMore({ ref: ref?.replace?.("REF", id) ?? ref }).view.error).toContain(
      "unknown",
    );
  },
);

/** Each page's value, from the ref of a first page until nothing is left. */
function pagesFromEnd(chat, first) {
  const pages = [];
  for (let { more } = first.view; more; ) {
    const { view } = chat.readMore({ ref: more[0].ref, from: "end" });
    pages.push(Object.values(view.display)[0]);
    more = view.more;
  }
  return pages;
}

test("a text is read backwards, with no character or handle split", async () => {
  const chat = converse({}, { unmatched: "pass_masked", budget: 600 });
  const log = many(200, (n) => `😀 ${n} ada@example.com`).join("\n");
  const first = await chat.receive("log", log);
  expect(first.text).toContain("for its end");
  const pages = pagesFromEnd(chat, first);
  expect(pages[0]).toContain("😀 199 [email~");
  expect(pages.every((page) => page.isWellFormed() && !/^[^[]*\]/.test(page))).toBe(true);
  const whole = first.view.display.text + pages.toReversed().join("");
  expect(chat.reveal(whole, ["email"])).toBe(log);
});

const ROWS = { a: "more: true\nlists: [{path: $, max_items: 2, include: [$]}]" };

test("rows are read backwards, each page in its own order", async () => {
  const chat = converse(ROWS);
  const pages = pagesFromEnd(chat, await chat.receive("a", [1, 2, 3, 4, 5]));
  expect(pages).toEqual([[{ value: 4 }, { value: 5 }], [{ value: 3 }]]);
});

test("a large last row keeps the rows before it within reach", async () => {
  const chat = converse(ROWS, { budget: 600 });
  const first = await chat.receive("a", [1, 2, 3, many(900, (n) => n)]);
  const { view } = chat.readMore({ ...first.view.more[0], from: "end" });
  expect(view.display.results).toContain("[0,1,2,");
  expect(chat.readMore(view.more[1]).view.display.results).toEqual([{ value: 3 }]);
});

test.each([
  [{ ref: "x", from: "last" }, /"start" or "end"/],
  [{ ref: "x", search: {} }, /must be a string/],
  [null, /unknown/],
])("the request %j is told what is wrong", (request, message) => {
  expect(converse({}).readMore(request).view.error).toMatch(message);
});
