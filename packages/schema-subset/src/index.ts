export type { Violation } from "@factgate/path/internal";
export { checkSchema } from "./check/check-schema.js";
export type { JsonSchema } from "./json.js";
export type { Note } from "./strict/notes.js";
export type { Parsed } from "./strict/parse.js";
export { type Strict, toStrict } from "./strict/to-strict.js";
export type { Target } from "./targets/targets.js";
export { compileValidator, type Validator } from "./validate/compile-validator.js";
export { SchemaError } from "./violation.js";
