export { type Compactor, compact, createCompactor } from "./compact.js";
export type { Keep } from "./keep.js";
export { maskText } from "./masks/find-masks.js";
export type { CompactOptions } from "./options.js";
export { type Cut, type LimitName, type Report, Reporter } from "./report.js";
export { isSensitiveKey } from "./sensitive-key.js";
