// Shared with factgate's other packages. Any release may change it.
export { MEDIA_REF, MEDIA_SCHEMA } from "./media.js";
export { compileFullValidator } from "./validate/compile-full-validator.js";
export { TARGET_NAMES } from "./targets/targets.js";
