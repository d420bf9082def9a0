import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { callOf, EMAIL, saying } from "#test/model/cases";
import { FAULT } from "#test/model/provider";
import { WIRES } from "#test/model/wires";

const HALF = { calls: [callOf("mail", { to: `somebody far away ${FAULT}` })] };
const PIECES = [
  "@",
  "@",
  " ",
  "\n",
  "[",
  "]",
  "(",
  ")",
  "é😀",
  "https://x.example/",
  '"',
  "{",
  "a~",
];

describe.each(WIRES.filter(({ isStreamed }) => isStreamed))("$name", ({ name, open }) => {
  test("the answer is the whole one, wherever events and chunks end", async () => {
    const whole = WIRES.find((wire) => wire.name === name.replace("streamed", "whole"));
    const peers = [open({ key: "k" }), whole.open({ key: "k" })];
    const pieces = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 8 });
    const sizes = fc.record({
      characters: fc.integer({ min: 1, max: 20 }),
      bytes: fc.integer({ min: 7, max: 400 }),
    });
    const property = fc.asyncProperty(pieces, sizes, async (text, size) => {
      const [streamed, atOnce] = await Promise.all(
        peers.map(({ ask, provider }) => {
          provider.script = (handle) => ({
            ...size,
            text: text.join("").replaceAll("@", handle("email")),
            calls: [callOf("mail", { to: handle("email") })],
          });
          return ask(saying(EMAIL));
        }),
      );
      expect(streamed).toEqual(atOnce);
    });
    await fc.assert(property, { numRuns: 15 });
  });

  test.each(["error", "close", "reset"])(
    "a stream that ends inside a call is a failure: %s",
    async (fault) => {
      const { ask, provider } = open();
      const onCall = vi.fn();
      provider.script = () => ({ ...HALF, fault });
      const error = await ask({ ...saying(EMAIL), onCall }).then(
        () => "none",
        (thrown) => thrown,
      );
      const expected = {
        error: /Overloaded/,
        close: /broke off/,
        reset: /terminated|Connection error|Failed to process/,
      };
      expect(error.message ?? JSON.stringify(error)).toMatch(expected[fault]);
      expect(onCall).not.toHaveBeenCalled();
    },
  );

  test("a stream that ends before a call's arguments is a failure", async () => {
    const { ask, provider } = open();
    provider.script = () => ({ calls: [{ ...callOf("mail"), json: FAULT }], fault: "close" });
    await expect(ask(saying(EMAIL))).rejects.toThrow(/broke off/);
  });

  test("an abort reaches a provider that stalls", async () => {
    const { ask, provider, sent } = open();
    const controller = new AbortController();
    provider.script = () => ({ ...HALF, fault: "stall" });
    const asked = ask({ ...saying(EMAIL), signal: controller.signal });
    await vi.waitUntil(() => sent.length > 0, { interval: 5, timeout: 30_000 });
    controller.abort();
    await expect(asked).rejects.toThrow(/abort/i);
    expect(provider.signal.aborted).toBe(true);
  });

  test("a call that the limit on tokens cut off keeps its handles", async () => {
    const { ask, provider } = open();
    provider.script = (handle) => ({
      isCutOff: true,
      calls: [{ ...callOf("mail"), json: `{"to":"${handle("email")}","cc":"` }],
    });
    const heard = await ask(saying(EMAIL)).catch((error) => error.message);
    expect(JSON.stringify(heard)).not.toMatch(/ada\.quill|broke off/);
  });
});
