// Shared with factgate's other packages. Any release may change it.

export { compareNumbers, isNumeric } from "./compare.js";
export { asJson, getOwn, isObject, setOwn } from "./json.js";
export { jsonIn, jsonTextOf, structureIn } from "./parse-json.js";
export { isWildcard } from "./path.js";
export { appendStep } from "./print-path.js";
export { canTake, readBelow, type Skips } from "./read-path.js";
export {
  compileRows,
  parseRowPath,
  type Row,
  type RowPath,
  readRows,
  rowsAt,
  startOf,
  startsOf,
} from "./rows.js";
