// Shared with factgate's other packages. Any release may change it.
export { asJson, getOwn, isObject, setOwn } from "./json.js";
export { jsonIn, jsonTextOf, structureIn } from "./parse-json.js";
export { appendStep } from "./print-path.js";
export { readBelow } from "./read-path.js";
export {
  parseRowPath,
  type Row,
  type RowPath,
  readRows,
  rowsAt,
  startOf,
  startsOf,
} from "./rows.js";
export { compareNumbers, isNumeric } from "./compare.js";
export { isWildcard } from "./path.js";
export { canTake, type Skips } from "./read-path.js";
export { compileRows } from "./rows.js";
