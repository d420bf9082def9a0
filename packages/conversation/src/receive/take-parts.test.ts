import fc from "fast-check";
import { expect, test } from "vitest";
import { createConversation } from "../create-conversation.js";

async function received(parts, options) {
  const chat = createConversation({ unmatched: "pass_masked", ...options });
  const call = await chat.admit("crm.get", {});
  return { chat, ...(await call.receive(parts.texts.join("\n"), { parts })) };
}

test("data keeps its shape, and its handles give it back", async () => {
  const email = fc.constantFrom("ada@example.com", 'To "Bob"\n<bob@example.org>');
  const { data } = fc.letrec((tie) => ({
    data: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(email, fc.nat(999), fc.boolean(), fc.constantFrom("", "\\", '"]', "é")),
      fc.array(tie("data"), { maxLength: 3 }),
      fc.record({ a: tie("data"), b: tie("data") }),
    ),
  }));
  const property = fc.asyncProperty(data, async (value) => {
    const { chat, parts } = await received({ texts: [], data: { value } });
    expect(JSON.stringify(parts)).not.toContain("@example");
    expect(
      JSON.stringify(parts.data, (_, one) => (typeof one === "string" ? unhide(chat, one) : one)),
    ).toBe(JSON.stringify({ value }));
  });
  await fc.assert(property, { numRuns: 50 });
});

const unhide = (chat, text) =>
  text.replace(/\[email~\w+\]/g, (handle) => chat.reveal(handle, ["email"]));

test("a label in the data hides the same value in a text", async () => {
  const { parts } = await received({
    texts: ["Use Moss-Tile-48."],
    data: { password: "Moss-Tile-48" },
  });
  expect(parts.data.password).toMatch(/^\[secret~/);
  expect(parts.texts).toEqual([`Use ${parts.data.password}.`]);
});

test("parts that only their handles take over the budget are paged", async () => {
  const texts = [Array.from({ length: 60 }, (_, n) => `${n}@ab.org`).join(" ")];
  const { parts, view } = await received({ texts }, { budget: texts[0].length + 10 });
  expect([parts, view.more.length]).toEqual([undefined, 1]);
});

test.each([0, 2])("data that a text repeats with indent %i is shown once", async (indent) => {
  const row = { email: "ada@example.com", card: 4111111111111111, password: 'Moss"Tile-48', n: 2 };
  const { parts, text } = await received({
    texts: [JSON.stringify(row, null, indent)],
    data: { row },
  });
  const handle = (kind) => expect.stringMatching(`^\\[${kind}~\\w+\\]$`);
  expect(parts.data).toEqual({
    row: { email: handle("email"), card: handle("card"), password: handle("secret"), n: 2 },
  });
  expect(text).toBe(parts.texts[0]);
});
