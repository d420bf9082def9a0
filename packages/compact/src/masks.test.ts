import { expect, test } from "vitest";
import { maskText } from "./masks.js";

test.each([
  ["메일은josé.k+a@mail.example.com으로", "메일은[email]으로"],
  ["010-0000-0001, 01000000001, 02) 000-0001", "[phone], [phone], [phone]"],
  ["+82 10-0000-0001 or (202) 555-0100.", "[phone] or [phone]."],
  ["4242 4242 4242 4242 / 378282246310005", "[card] / [card]"],
  ["2024 4111 1111 1111 1111, Tel-010-0000-0001", "[card], Tel-[phone]"],
  ["redis://u:p/x@host/0", "redis://u:[secret]@host/0"],
  ["210101-3000000 9001011000006", "[rrn] [rrn]"],
  ["postgres://app:p@ss@db.example.com/x", "postgres://app:[secret]@db.example.com/x"],
  [`a eyJ${"a".repeat(9)}.bbbb.cc z ghp_${"a".repeat(36)}`, "a [secret] z [secret]"],
  ["k -----BEGIN RSA PRIVATE KEY-----\nabc\n-----END RSA PRIVATE KEY----- z", "k [secret] z"],
  ["k -----BEGIN PRIVATE KEY-----\ncut off", "k [secret]"],
])("masks %j", (text, masked) => expect(maskText(text)).toBe(masked));

test.each([
  "2026-01-02T03:04:05+09:00",
  "1701011234567 1767225600",
  "4242424242424241",
  "ORD-010-1234-5678",
  "550e8400-e29b-41d4-a716-446655440000",
  "3.4242424242424242 +37.5665123 logo@2x.png",
  "pkg@1.2.3 at 192.168.100.200",
  "https://example.com:8080/a?b=1",
])("leaves %j alone", (text) => expect(maskText(text)).toBe(text));

test.each(["a", "1", "1-", "a@", "eyJ", "://a:", "a.", "+1 "])(
  "gets through half a million of %j",
  (unit) => expect(maskText(`${unit.repeat(500_000)} a@example.com`)).toMatch(/\[email]$/),
);

test.each(["eyJ", "eyJaaaaa.", "ghp_", "sk_live_", "Bearer ", "-----BEGIN PRIVATE KEY-----"])(
  "12 MB after %j do not overflow the stack",
  (start) =>
    expect(maskText(`${start}${"a".repeat(12e6)}.b`)).toMatch(/^(?:eyJa|(?:Bearer )?\[secret])/),
);
