// Shared with factgate's other packages. Any release may change it.
export { firstCodePoints } from "./code-points.js";
export { type ErrorText, filterErrorText } from "./error-text.js";
export { MAX_NESTING } from "./options.js";
export { reportPath } from "./report.js";
export { isData } from "./walk.js";
export { keptItems } from "./keep.js";
