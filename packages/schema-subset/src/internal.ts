// Shared with factgate's other packages. Any release may change it.
export { checkDocument, locateInDocument } from "./check/check-schema.js";
export { entriesOf } from "./json.js";
export { MEDIA_REF, MEDIA_SCHEMA } from "./media.js";
export { inputSchemaOf, isStandardSchema } from "./standard/standard-schema.js";
export { createResolver, type Resolve } from "./strict/subschema.js";
export { rewriteStored } from "./strict/to-strict.js";
export { TARGET_NAMES } from "./targets/targets.js";
export { pointerToSchema, unwrapSchema } from "./unwrap-schema.js";
export { compileFullValidator } from "./validate/compile-full-validator.js";
export { MAX_VIOLATIONS, violationOf } from "./violation.js";
