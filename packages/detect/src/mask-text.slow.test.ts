import { expect, test } from "vitest";
import { maskText } from "./mask-text.js";

test.each(["a", "1", "1-", "a@", "eyJ", "://a:", "a.", "+1 "])(
  "gets through half a million of %j",
  (unit) => expect(maskText(`${unit.repeat(500_000)} a@example.com`)).toMatch(/\[email]$/),
);

test.each(["eyJ", "eyJaaaaa.", "ghp_", "sk_live_", "Bearer ", "-----BEGIN PRIVATE KEY-----"])(
  "12 MB after %j do not overflow the stack",
  (start) =>
    expect(maskText(`${start}${"a".repeat(12e6)}.b`)).toMatch(/^(?:eyJa|(?:Bearer )?\[secret])/),
);
