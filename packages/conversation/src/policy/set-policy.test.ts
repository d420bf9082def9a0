import { expect, test } from "vitest";
import { createConversation } from "../create-conversation.js";

test("a new policy holds in forks too, and handles, evidence and refs stay", async () => {
  const conversation = createConversation({ unmatched: "pass_masked", budget: 500 });
  const chat = conversation.fork({ sharesHandles: true });
  const handle = await chat.protect("ada@example.com");
  const { view } = await chat.receive("log.read", "A line of a log.\n".repeat(200));
  const evidence = chat.evidence();

  conversation.setPolicy({
    hide: [{ kind: "project", values: ["Kestrel"] }],
    tools: { "db.drop": "deny" },
    media: true,
  });
  expect(chat.evidence()).toEqual(evidence);
  expect(chat.reveal(handle, ["email"])).toBe("ada@example.com");
  expect(chat.readMore({ ref: view.more[0].ref }).text).toContain("A line of a log.");
  expect(await chat.protect("Kestrel")).toMatch(/^\[project~/);
  expect([(await chat.admit("db.drop", {})).ok, chat.media]).toEqual([false, true]);
});

test("a bad policy changes nothing, and a good one replaces all of the old", async () => {
  const conversation = createConversation({ tools: { "db.drop": "deny" } });
  expect(() => conversation.setPolicy({ hide: [{ kind: "x", pattern: "(" }] })).toThrow("pattern");
  expect((await conversation.admit("db.drop", {})).ok).toBe(false);
  conversation.setPolicy({});
  expect((await conversation.admit("db.drop", {})).ok).toBe(true);
});
