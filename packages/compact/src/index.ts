export { isSensitiveKey, maskText } from "@factgate/detect";
export { type Compactor, compact, createCompactor } from "./compact.js";
export type { Keep } from "./keep.js";
export type { CompactOptions } from "./options.js";
export { type Cut, type LimitName, type Report, Reporter } from "./report.js";
