export { type Condition, compileConditions, type Test } from "./conditions.js";
export type { JsonObject, JsonScalar, JsonValue } from "./json.js";
export { JsonError, parseJson } from "./parse-json.js";
export { PathError, parsePath } from "./parse-path.js";
export type { Path, Step } from "./path.js";
export { printPath } from "./print-path.js";
export { readAll, readPath } from "./read-path.js";
