import { createHmac } from "node:crypto";
import { expect, test } from "vitest";
import { verifyWebhook } from "./index.js";

const key = Buffer.alloc(32, 7);
const secret = `whsec_${key.toString("base64")}`;
const event = { type: "run.settled", data: { id: "r", metadata: { name: "é" } } };
const text = JSON.stringify(event);

function signed(body = text, age = 0) {
  const time = `${Math.floor(Date.now() / 1000) - age}`;
  const signature = createHmac("sha256", key).update(`m.${time}.${body}`).digest("base64");
  const headers = {
    "webhook-id": "m",
    "Webhook-Timestamp": time,
    "webhook-signature": `v1,${signature}`,
  };
  return { secret, headers, body };
}

test("the event is given, from either kind of headers and any kind of body", () => {
  const { headers } = signed();
  for (const body of [text, Buffer.from(text), new TextEncoder().encode(text).buffer]) {
    expect(verifyWebhook({ secret, headers: { ...headers, get: "x" }, body })).toEqual(event);
    expect(verifyWebhook({ secret, headers: new Headers(headers), body })).toEqual(event);
  }
});

test.each([
  ["a changed body", { body: `${text} ` }, "invalid_webhook"],
  ["no headers", { headers: {} }, "invalid_webhook"],
  ["an old signature", signed(text, 400), "invalid_webhook"],
  ["another secret", { secret: `whsec_${"A".repeat(44)}` }, "invalid_webhook"],
  ["another event", signed("{}"), "invalid_webhook"],
  ["a parsed body", { body: event }, "invalid_argument"],
  ["a secret of 23 bytes", { secret: `whsec_${"A".repeat(31)}=` }, "invalid_argument"],
  ["an empty secret", { secret: "whsec_" }, "invalid_argument"],
  ["no secret", { secret: undefined }, "invalid_argument"],
])("%s is refused", (_, change, code) => {
  expect(() => verifyWebhook({ ...signed(), ...change })).toThrow(
    expect.objectContaining({ code }),
  );
});
