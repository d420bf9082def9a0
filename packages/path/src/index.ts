export { type Condition, compileConditions, type Test } from "./conditions.js";
export {
  getOwn,
  isObject,
  type JsonObject,
  type JsonValue,
  setOwn,
} from "./json.js";
export { PathError, parsePath } from "./parse-path.js";
export type { Path, Step } from "./path.js";
export { appendStep, printPath } from "./print-path.js";
export { readAll, readPath } from "./read-path.js";
export {
  parseRowPath,
  type Row,
  type RowPath,
  readRows,
  rowsAt,
  startOf,
  startsOf,
} from "./rows.js";
