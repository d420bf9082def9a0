import fc from "fast-check";
import { expect, test } from "vitest";
import { firstCodePoints, lastCodePoints } from "./code-points.js";
import { maskEnd, maskStart } from "./mask-ends.js";
import { maskText } from "./mask-text.js";

const fixed = fc.constantFrom(
  ...[" password=", ' token: "', '"', "\n", "\\n", " Cookie: a=", "%40"],
  ...[" ", ".", "@", " eyJaaaaa", ".bb.cc", " ghp_", " SG.", " Bearer ", "://u:", "a@example.com"],
  ...["-----BEGIN PRIVATE KEY-----", "-----END PRIVATE KEY-----", " 4242 4242 4242 4242 "],
);
const run = fc
  .tuple(fc.constantFrom("a", ".", "한", "😀", "1", " a@b.cc"), fc.constantFrom(1, 20, 4000, 9000))
  .map(([unit, count]) => unit.repeat(count));

function expectSameEnds(text, count) {
  const masked = maskText(text);
  expect(maskStart(text, count)).toBe(firstCodePoints(masked, count));
  expect(maskEnd(text, count)).toBe(lastCodePoints(masked, count));
}

test("gives what masking and then cutting gives", () => {
  const text = fc.array(fc.oneof(fixed, run), { maxLength: 10 }).map((parts) => parts.join(""));
  fc.assert(fc.property(text, fc.integer({ min: 1, max: 300 }), expectSameEnds), {
    numRuns: 500,
  });
});

test("a secret that straddles the window's end shows no part", () => {
  for (let length = 8200; length < 8300; length++) {
    expectSameEnds(`ghp_${"a".repeat(length)} someone@example.com ${"z ".repeat(9000)}`, 40);
  }
  expectSameEnds(`eyJ${"a".repeat(50_000)}.bb.cc end`, 40);
});

test.each([
  `-----BEGIN PRIVATE KEY-----\n${"fake\n".repeat(9000)}`,
  `ghp_${"a".repeat(50_000)} end`,
])("a window that starts inside secret %# shows no part", (text) => expectSameEnds(text, 40));
