// A test that asks for a number or a boolean, and meets text.
import { compileConditions, type JsonScalar, type Test } from "@factgate/path";
import { isLongNumber, isNumeric, isPlainNumber, numberOf } from "@factgate/path/internal";
import type { Column } from "./column.js";

/** Whether a value passes. It is `undefined` for text of the wrong type, of which nobody can tell. */
export type TextTest = (value: unknown, column: Column | undefined) => boolean | undefined;

const WORDS = new Map<string, JsonScalar>([
  ["true", true],
  ["false", false],
  ["", null],
]);

/** There is none for a test that only compares with text. */
export function planTextTest(test: Test): TextTest | undefined {
  const bounds = [test.gt, test.gte, test.lt, test.lte].filter((bound) => bound !== undefined);
  const options = [test.eq, test.ne, ...(test.in ?? [])].filter((option) => option !== undefined);
  const needsNumber = bounds.some(isNumeric);
  const asksNumber = needsNumber || options.some((option) => typeof option === "number");
  if (!asksNumber && options.every((option) => typeof option === "string")) return undefined;
  const holds = compileConditions([{ path: "$", test }]);

  function stringHolds(text: string): boolean | undefined {
    if (holds(text)) return true;
    if (needsNumber) return isLongNumber(text) || text.trim() === "" ? false : undefined;
    return isPlainNumber(text) && holds(Number(text)) ? undefined : false;
  }

  function cellHolds(text: string, { read }: Column): boolean | undefined {
    const word = WORDS.get(text.trim().toLowerCase());
    if (word !== undefined) return holds(options.includes(word) ? word : text);
    if (!asksNumber || !/\d/.test(text)) return holds(text);
    const amount = read(text);
    const number = amount && numberOf(amount.number);
    if (number !== undefined) return holds(number);
    // Such as `12 kg`, or a number in a column that has no one reading.
    return needsNumber || !/\p{L}/u.test(text) ? undefined : holds(text);
  }

  return (value, column) => {
    if (typeof value !== "string" || options.includes(value)) return holds(value);
    return column ? cellHolds(value, column) : stringHolds(value);
  };
}
