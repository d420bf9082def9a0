import { expect, test } from "vitest";
import { contract } from "#test/contract";
import { projectAll } from "./project-all.js";

const known = contract("schema: known\ninclude: [{source: id}]");
const source = { select: (id) => (id === "known" ? known : undefined) };

test("the option's id comes before the item's own", async () => {
  const { matched } = await projectAll(source, [{ schema: "other", id: 1 }], { schema: "known" });
  expect(matched).toMatchObject([{ schema: "known", facts: { id: 1 } }]);
});

test("a lone contract applies to every item", async () => {
  const { matched } = await projectAll(known, [{ id: 1 }, { schema: "other" }]);
  expect(matched.map(({ schema }) => schema)).toEqual([null, "other"]);
});

test("an unmatched reply is filtered and masked, dropped, or an error", async () => {
  const items = [{ schema: 7, note: "ada@example.com", password: "p" }];
  expect((await projectAll(source, items)).unmatched).toEqual([
    {
      schema: null,
      data: { schema: 7, note: "[email]" },
      _compact: { dropped: ["password"], masked: ["note"] },
    },
  ]);
  const dropped = await projectAll(source, items, { unmatched: "drop", schema: "s".repeat(300) });
  expect(dropped.unmatched).toEqual([{ schema: "s".repeat(200) }]);
  await expect(projectAll(source, items, { unmatched: "error" })).rejects.toMatchObject({
    code: "no_contract",
  });
});

test("look-ups run at once, one for each id, and order is kept", async () => {
  const waiting = [];
  const slow = { select: () => new Promise((resolve) => waiting.push(resolve)) };
  const result = projectAll(
    slow,
    ["a", "b", "a"].map((schema, id) => ({ schema, id })),
  );
  expect(waiting).toHaveLength(2);
  for (const resolve of waiting.toReversed()) resolve(known);
  expect((await result).matched.map(({ facts }) => facts.id)).toEqual([0, 1, 2]);
});

test("a signal ends the wait for a source", async () => {
  const controller = new AbortController();
  const never = { select: () => new Promise(() => {}) };
  const result = projectAll(never, [{ schema: "a" }], { signal: controller.signal });
  controller.abort(new Error("stop"));
  await expect(result).rejects.toThrow("stop");
});
