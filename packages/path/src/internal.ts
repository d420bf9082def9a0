// Shared with factgate's other packages. Any release may change it.

export { brandError } from "./brand-error.js";
export { withoutByteOrderMark } from "./byte-order-mark.js";
export { cutText } from "./cut-text.js";
export { endOfString } from "./end-of-string.js";
export { endOfUrl } from "./end-of-url.js";
export {
  parseExact,
  stringifyExact,
  unmarkJson,
  withDigitsAsText,
  withNearestNumbers,
} from "./exact-json.js";
export { asJson, getOwn, isObject, isStructure, listAt, setOwn } from "./json.js";
export { type Amount, amountOf, type Convention, conventionOf } from "./numbers/amount.js";
export { compareNumbers } from "./numbers/compare.js";
export { printDecimal, sumOf, toDecimal } from "./numbers/decimal.js";
export { compareInstants, type Instant, instantOf, isZonedTime } from "./numbers/instant.js";
export {
  digitsOf,
  isLongNumber,
  isNumeric,
  isPlainNumber,
  type Numeric,
  numberOf,
} from "./numbers/spelling.js";
export { OPERATORS } from "./operators.js";
export { isJson, jsonIn, jsonTextOf, mayLoseNumbers, structureIn } from "./parse-json.js";
export { isWildcard } from "./path.js";
export { keysOfPointer, keysOfRef, percentDecoded, pointerTo, valueAt } from "./pointer.js";
export { appendStep } from "./print-path.js";
export { canTake, readBelow, type Skips } from "./read-path.js";
export {
  compileRows,
  itemsAt,
  parseRowPath,
  type Row,
  type RowPath,
  rowsAt,
  startOf,
  startsOf,
} from "./rows.js";
export { unlessAborted } from "./unless-aborted.js";
export type { Violation } from "./violation.js";
