import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { listen } from "#test/http";
import { s3Store } from "./s3-store.js";

const BYTES = randomBytes(8e6);
const FILE = { runId: "run", fileKey: "key" };
const RANGE = { start: 5, end: BYTES.length - 1 };

beforeEach(() => {
  vi.stubEnv("AWS_ACCESS_KEY_ID", "key");
  vi.stubEnv("AWS_SECRET_ACCESS_KEY", "secret");
  vi.stubEnv("AWS_EC2_METADATA_DISABLED", "true");
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

/** A bucket whose faults a test chooses in `send`. */
async function bucket(send) {
  const responses = [];
  const { url } = await listen(({ headers }, response) => {
    const part = BYTES.subarray(Number(/\d+/.exec(headers.range)[0]));
    responses.push(response.writeHead(206, { "content-length": part.length }));
    send(response, part, responses.length);
  });
  return { responses, read: () => s3Store("media", url, "us-east-1").read(FILE, RANGE) };
}

test.each([
  ["stays open", () => {}],
  ["is dropped", (response) => response.destroy()],
])("a download survives a long pause while its connection %s", async (fate, meanwhile) => {
  const isDropped = fate === "is dropped";
  const { read, responses } = await bucket((response, part, count) =>
    isDropped && count === 1 ? response.write(part.subarray(0, 4e6)) : response.end(part),
  );
  const body = await read();
  while (body.readableLength < body.readableHighWaterMark) {
    body.read(0);
    await new Promise(setImmediate);
  }
  await vi.advanceTimersByTimeAsync(600_000);
  meanwhile(responses[0]);
  expect((await buffer(body)).equals(BYTES.subarray(RANGE.start))).toBe(true);
  expect(responses).toHaveLength(isDropped ? 2 : 1);
});

test("a bucket that stalls before its answer fails the download", async () => {
  const { read } = await bucket(() => vi.advanceTimersByTime(20_000));
  await expect(read()).rejects.toMatchObject({ name: "AbortError" });
});

test("a bucket that stalls in its answer fails the download", async () => {
  const { read } = await bucket((response) => response.write("x"));
  const body = await read();
  await once(body, "data");
  const failure = once(body, "error");
  await vi.advanceTimersByTimeAsync(20_000);
  expect(await failure).toMatchObject([{ name: "AbortError" }]);
});

test("a bucket that keeps breaking off is asked only once more", async () => {
  const { read, responses } = await bucket((response) => {
    response.flushHeaders();
    response.socket.end();
  });
  await expect(buffer(await read())).rejects.toMatchObject({ code: "ECONNRESET" });
  expect(responses).toHaveLength(2);
});

test("a reader that leaves frees the connection", async () => {
  const { read, responses } = await bucket((response) => response.write("x"));
  (await read()).destroy();
  await once(responses[0], "close");
  expect(responses).toHaveLength(1);
});
