import { withMarks } from "@factgate/compact/internal";
import { expect, test } from "vitest";
import { receiveError } from "./receive-error.js";

function shown(blocks) {
  const { error, notes = [] } = withMarks(receiveError(blocks));
  return { text: error, isMasked: /Marks/.test(notes.join()), isCut: /cut/.test(notes.join()) };
}

test.each([
  [["Failed", '{"status":403,"password":"x"}'], 'Failed\n{"status":403}', false, false],
  [
    ['{"errors":[{"title":"No","row":{"code":1}}],"pay":5}'],
    '{"errors":[{"title":"No"}]}',
    false,
    false,
  ],
  [['{"error":"{\\"code\\":1,\\"pay\\":5}"}'], '{"error":"{\\"code\\":1}"}', false, false],
  [["Can't: {'code':1,'pay':52000}"], "Can't: {'code':1}", false, false],
  [["{ pay: 5, message: 'a \"b\"', row: { a: 1 } }"], "{ message: 'a \"b\"' }", false, false],
  [[`{"message":"bad {'pay': 5, 'code': 1}"}`], `{"message":"bad {'code': 1}"}`, false, false],
  [["failed, line: 5, see {docs}"], "failed, line: 5, see {docs}", false, false],
  [["no C:\\users\\al"], "no C:\\users\\al", false, false],
  [["a@example.com failed"], "[email] failed", true, false],
  [['"to a\\u0040example.com\\n010-0000-0001"'], '"to [email]\\n[phone]"', true, false],
  [['{"detail":4242424242424242}'], '{"detail":"[card]"}', true, false],
  [["😀".repeat(1201)], `${"😀".repeat(1199)}…`, false, true],
])("case %#", (blocks, text, isMasked, isCut) => {
  expect(shown(blocks)).toEqual({ text, isMasked, isCut });
});

const secret = '{"password":"CANARY"}';

test.each([
  ["nesting", `${"[".repeat(100_000)}${secret}`],
  ["JSON in JSON", Array.from({ length: 12 }).reduce((text) => JSON.stringify([text]), secret)],
  ["size", `{"value":"CANARY","a":[${"1,".repeat(600_000)}1],"name":"password"}`],
])("what is not read for its %s is cut", (_, block) => {
  const { text, isCut } = shown([block]);
  expect([text.includes("CANARY"), isCut]).toEqual([false, true]);
});

test("JSON that is split over two blocks is filtered as one", () => {
  expect(shown(['{"password":', '"SECRET"}']).text).toBe("{}");
});
