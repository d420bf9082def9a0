import { expect, test } from "vitest";
import { retryTime } from "./retry-time.js";
import { signerOf } from "./webhooks.js";

const NOW = Date.parse("2026-01-31T09:00:00Z");

test.for([
  [1, undefined, 5],
  [20, undefined, 600],
  [1, "120", 120],
  [3, "1", 20],
  [1, "Sat, 31 Jan 2026 09:01:00 GMT", 60],
  [1, "Saturday, 31-Jan-26 09:01:00 GMT", 60],
  [1, "Sat Jan 31 09:01:00 2026", 60],
  [1, "Fri, 30 Jan 2026 09:00:00 GMT", 5],
  [1, "-3000", 5],
  [1, "soon", 5],
])(
  "failure %i with Retry-After %s waits %i seconds, or up to a fifth more",
  ([failures, header, seconds]) => {
    const waits = Array.from({ length: 50 }, () => retryTime(NOW, failures, header) - NOW);
    expect(Math.min(...waits)).toBeGreaterThanOrEqual(seconds * 1000);
    expect(Math.max(...waits)).toBeLessThanOrEqual(seconds * 1200);
    expect(new Set(waits).size).toBeGreaterThan(1);
  },
);

test("a secret needs 24 bytes", () => {
  const secretOf = (bytes) => `whsec_${Buffer.alloc(bytes, 7).toString("base64")}`;
  for (const bytes of [0, 1, 22, 23])
    expect(() => signerOf(secretOf(bytes), [])).toThrow(/24 bytes/);
  expect(signerOf(secretOf(24), []).sign("id", new Date(NOW), "{}")).toMatch(/^v1,/);
});
