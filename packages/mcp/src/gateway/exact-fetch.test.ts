import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { exactFetch } from "./exact-fetch.js";

const CALL = { method: "POST", body: JSON.stringify({ id: 1, method: "tools/call" }) };

async function rewritten(events, maxBytes = 1000) {
  const server = createServer((_, response) => {
    response.writeHead(200, { "content-type": "text/event-stream", connection: "close" });
    response.end(events);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => server.close());
  await once(server, "listening");
  const response = await exactFetch(maxBytes)(`http://127.0.0.1:${server.address().port}`, CALL);
  return response.text();
}

test.each(["\n", "\r\n", "\r"])(
  "an event on lines that end in %j keeps its digits",
  async (end) => {
    const lines = ["event: message", 'data: {"result":', "data: 9007199254740993}", "", ": done"];
    expect(await rewritten(lines.join(end))).toBe(
      'data: {"result":"\ufdd0\ufdef9007199254740993"}\nevent: message\n\n',
    );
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
