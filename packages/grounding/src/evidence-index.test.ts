import fc from "fast-check";
import { expect, test } from "vitest";
import { EvidenceIndex } from "./evidence-index.js";

const PIECES = ["a", "A", "1", "20", "-", ".", ",", " ", " ", "(", "서", "울"];
const textOf = (maxLength) =>
  fc
    .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength })
    .map((pieces) => pieces.join("").replace(/ +/g, " "))
    // Groups of digits have their own tests.
    .filter((text) => !/\d \d{3}/.test(text));
const items = fc.record({
  source: fc.constantFrom("user", "input", "x", "y"),
  data: fc.array(textOf(6), { maxLength: 4 }),
  arguments: fc.array(textOf(3), { maxLength: 2 }),
});

/** The boundary rule, as a regular expression. */
function stands(value, text) {
  const before = String.raw`(?<!\w[-.+@]?)(?!(?<=\d,)\d)`;
  const after = String.raw`(?![-.+@]?\w)(?!(?<=\d),\d)`;
  return new RegExp(before + value.replace(/[.(]/g, "\\$&") + after).test(text);
}

/** Reads all the evidence from the start, with no index. */
function firstSeen(value, held, sources) {
  let wasGiven = false;
  let isInvented = false;
  for (const [evidence, { source, data, arguments: written }] of held) {
    const isReply = source !== "user" && source !== "input";
    const at = data.findIndex((text) => stands(value, text));
    isInvented ||= !wasGiven && written.some((text) => stands(value, text));
    wasGiven ||= !isReply && at !== -1;
    const isEcho = written.some((text) => stands(value.toLowerCase(), text.toLowerCase()));
    const isNamed = sources.includes(source) || (isReply && sources.includes("tools"));
    if (at === -1 || !isNamed || (isReply && (isEcho || isInvented))) continue;
    return [{ path: "#", source, evidence, at: `#/${at}` }];
  }
  return [];
}

/** The first reply that gave back, whole, an argument that had been shown before. */
function firstLookedUp(value, held, sources) {
  const [shown] = firstSeen(value, held, ["user", "input", "tools"]);
  const folded = value.toLowerCase();
  for (const [evidence, { source, data, arguments: written }] of held) {
    const isNamed = /[xy]/.test(source) && (sources.includes(source) || sources.includes("tools"));
    const echoes = written.map((text) => text.toLowerCase()).filter((text) => stands(folded, text));
    const isWhole = echoes.length > 0 && echoes.every((text) => text === folded);
    if (!isNamed || !isWhole || !data.includes(value) || !(shown?.evidence < evidence)) continue;
    return [{ path: "#", source, evidence, at: `#/${data.indexOf(value)}` }];
  }
  return [];
}

test("the index agrees with a plain reading, as items come and go", () => {
  const steps = fc.record({
    item: items,
    drop: fc.nat(30),
    values: fc.array(textOf(2), { minLength: 3 }),
    sources: fc.subarray(["user", "input", "tools", "x", "y"]),
  });
  const agrees = fc.property(fc.array(steps, { minLength: 6 }), (history) => {
    const index = new EvidenceIndex();
    const held = new Map();
    for (const [position, { item, drop, values, sources }] of history.entries()) {
      index.add(item);
      held.set(position, item);
      if (held.has(drop)) index.remove(held.get(drop));
      held.delete(drop);
      for (const value of values) {
        const { provenance } = index.ground(value, { seenIn: { $: sources } });
        const seen = firstSeen(value, held, sources);
        expect(provenance).toEqual(seen.length > 0 ? seen : firstLookedUp(value, held, sources));
      }
    }
  });
  fc.assert(agrees, { numRuns: 80 });
});

test("a number is seen as it is commonly written, and not with the other sign", () => {
  const amounts = fc.integer({ min: 1 }).map((cents) => cents / 100);
  const isSeen = fc.property(amounts, fc.constantFrom(1, -1), (size, sign) => {
    const amount = size * sign;
    const dollars = amount.toLocaleString("en", { style: "currency", currency: "USD" });
    for (const spelling of [dollars, amount.toFixed(3), amount.toExponential()]) {
      const index = new EvidenceIndex();
      index.add({ source: "user", data: `It is ${spelling}.` });
      const { violations } = index.ground([amount, -amount], { seenIn: { $: "user" } });
      expect(violations.map(({ path }) => path)).toEqual(["#/1"]);
    }
  });
  fc.assert(isSeen);
});

test("an item is read once, and not when it is added", () => {
  let reads = 0;
  const index = new EvidenceIndex();
  index.add({ source: "x", data: { toJSON: () => `read ${++reads}` } });
  expect(reads).toBe(0);
  for (const value of ["a", "b"]) index.ground(value, { seenIn: { $: "tools" } });
  expect(reads).toBe(1);
});

test("facts come and go, and two rules may have one path", () => {
  const index = new EvidenceIndex();
  const seenIn = [
    ["$", "user"],
    ["$", { schema: "x", fact: "id" }],
  ];
  const passes = () => index.ground("X1", { seenIn }).violations.length === 0;
  const reply = { source: "x", data: { id: "X1" } };
  index.add({ source: "user", data: "X1" });
  index.add({ source: "x", data: { id: "X2" } });
  expect(passes()).toBe(false);
  index.add(reply);
  expect(passes()).toBe(true);
  index.remove(reply);
  expect(passes()).toBe(false);
});
