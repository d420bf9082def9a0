export { firstCodePoints } from "./code-points.js";
export { type Compactor, compact, createCompactor } from "./compact.js";
export { maskText } from "./masks.js";
export { type CompactOptions, MAX_NESTING } from "./options.js";
export { type Cut, type LimitName, type Report, Reporter, reportPath } from "./report.js";
export { isSensitiveKey } from "./sensitive-key.js";
