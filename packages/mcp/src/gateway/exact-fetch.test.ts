import { once } from "node:events";
import { createServer } from "node:http";
import { parseExact } from "@factgate/path/internal";
import { expect, onTestFinished, test } from "vitest";
import { exactFetch } from "./exact-fetch.js";

async function rewritten(events, method = "tools/call") {
  const request = { method: "POST", body: JSON.stringify({ id: 1, method }) };
  const server = createServer((_, response) => {
    response.writeHead(200, { "content-type": "text/event-stream", connection: "close" });
    response.end(events);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => server.close());
  await once(server, "listening");
  const response = await exactFetch(1000)(`http://127.0.0.1:${server.address().port}`, request);
  return response.text();
}

test.each(["\n", "\r\n", "\r"])(
  "an event on lines that end in %j keeps its digits",
  async (end) => {
    const lines = ["event: message", 'data: {"result":', "data: 9007199254740993}", "", ": done"];
    const prepared = JSON.stringify(parseExact('{"result":9007199254740993}'));
    expect(await rewritten(lines.join(end))).toBe(`data: ${prepared}\nevent: message\n\n`);
  },
);

test("what a client needs to resume is passed on", async () => {
  expect(await rewritten("retry: 50\nid: 7\ndata:\n\n")).toBe("retry: 50\ndata: \nid: 7\n\n");
});

test.each([
  ["one line", `data: ${"x".repeat(1001)}\n\n`],
  ["many lines", `${"data: x\n".repeat(1001)}\n`],
  ["a line without an end", `data: ${"x".repeat(1001)}`],
])("an event past the limit is answered with an error: %s", async (_, events) => {
  const answer = JSON.parse((await rewritten(events)).replace("data: ", ""));
  expect(answer).toMatchObject({ id: 1, error: { code: -32603 } });
});

test.each(["resources/read", "prompts/get"])("the limit holds for %s too", async (method) => {
  expect(await rewritten(`data: ${"x".repeat(1001)}\n\n`, method)).toContain("Ask for less.");
});
