// Shared with factgate's other packages. Any release may change it.
export { firstCodePoints } from "./code-points.js";
export { filterErrorText } from "./error-text.js";
export { type ConcealText, HANDLE, handleAround } from "./handle.js";
export { decodeEscapes, insideQuotes } from "./json-tokens.js";
export { gapIn, keptItems, splitRoom } from "./keep.js";
export { findMasks } from "./masks/find-masks.js";
export { limitsOf, MAX_NESTING } from "./options.js";
export { reportPath } from "./report.js";
export { type JsonSpan, scanJson, stringAt } from "./scan-json.js";
export { type Sensitivity, sensitivityOf } from "./sensitive-key.js";
export { dependsOnSiblings, sensitivityBeside } from "./siblings.js";
export { isData } from "./walk.js";
