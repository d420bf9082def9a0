import fc from "fast-check";
import { expect, test } from "vitest";
import { createRevealStream, revealText } from "./revealer.js";

const EMAIL = "[email~k3x9q2]";
const LINK = "[link_2~aaaaaa]";
const VALUES = { [EMAIL]: "ada@example.com", [LINK]: "https://example.com/" };
const revealing = {
  valueFor: (handle) => VALUES[handle],
  findKnown: (text) => [{ start: 0, end: text.length }],
};

async function streamed(chunks) {
  const pieces = [];
  const stream = ReadableStream.from(chunks).pipeThrough(createRevealStream(revealing));
  for await (const piece of stream) pieces.push(piece);
  return pieces;
}

// `✓` is a handle that is put back, and `✗` one that stays.
test.each([
  "Mailed ✓, (✓) and **✓**. 😀✓",
  "[other~k3x9q2] ✓",
  '["✓", "✓"]',
  "1 < 2, so ✓ > 0",
  "✓: ✓\n- ✓: ✓",
  "[to ✗ now](/a?b=✗) ✓",
  "![✗](/a(b)✗) ✓",
  "[a](</b)✗>) ✓",
  '[a](/b "c) ✗") ✓',
  "[a](\n✗) ✓",
  "[a](/b\\)✗) ✓",
  "✗(/a) ✓",
  "[a](/b ✗\r\n\r\n✓",
  "✓ [to ✗",
  "<https:✗> <✗> ✓",
  '<img alt=">" src="✗"> ✓ <b>✓</b>',
  '<!-- <a b=" --> <img src="c>✗">',
  "<img\n\nsrc=✗",
  "[a]: /b?✗\n✓",
  "> [a ✗]:\r\n> /b?✗\r\n> '✗'\r\n✓",
  "see [a]: ✓",
  "https://example.net/?✗ ✗//a www.example.net/✗ (MAILTO:✗) ✓",
])("%j", async (pattern) => {
  const text = pattern.replace(/[✓✗]/g, EMAIL);
  const expected = pattern.replaceAll("✓", VALUES[EMAIL]).replaceAll("✗", EMAIL);
  expect(revealText(text, revealing)).toBe(expected);
  expect((await streamed([...text])).join("")).toBe(expected);
});

test("a value that is an address takes no other along", () => {
  expect(revealText(`${LINK}?${EMAIL}`, revealing)).toBe(`https://example.com/?${EMAIL}`);
});

test("prose flows as it comes, and a handle waits for the end of its word", async () => {
  const pieces = await streamed(["We ", "mai", "led [em", "ail~k3x9q2]", ". ", "Bye"]);
  expect(pieces).toEqual(["We ", "mai", "led ", "ada@example.com. ", "Bye"]);
});

test("a stream gives the same text wherever its chunks end", async () => {
  const unit = fc.constantFrom(EMAIL, EMAIL, LINK, "www.", "](", "😀", ...'[]()<>/:="\\a \n');
  const texts = fc.string({ unit, maxLength: 30, size: "max" });
  const property = fc.asyncProperty(texts, fc.array(fc.nat(100)), async (text, cuts) => {
    const starts = [0, ...cuts.toSorted((a, b) => a - b)];
    const chunks = starts.map((start, index) => text.slice(start, starts[index + 1]));
    expect((await streamed(chunks)).join("")).toBe(revealText(text, revealing));
  });
  await fc.assert(property, { numRuns: 500 });
});

test("JSON stays JSON, wherever its chunks end, and a lone handle has its value's type", async () => {
  const values = { "[name~aaaaaa]": 'D"Arvel\\', "[zip~bbbbbb]": 70112 };
  const typed = { ...revealing, valueFor: (handle) => values[handle] };
  const [name, zip] = Object.keys(values);
  const json = JSON.stringify({
    url: "https://a.example",
    a: `Dear "${name}"`,
    [zip]: [name, zip],
  });
  const stream = ReadableStream.from([...json]).pipeThrough(createRevealStream(typed));
  const text = await new Response(stream.pipeThrough(new TextEncoderStream())).text();
  expect(text).toBe(revealText(json, typed));
  expect(JSON.parse(text)).toEqual({
    url: "https://a.example",
    a: `Dear "${values[name]}"`,
    70112: [values[name], 70112],
  });
});
