// Shared with factgate's other packages. Any release may change it.

export type { Concealer } from "./concealer.js";
export { type Copier, createCopier } from "./copier.js";
export { Exposed, type Reception } from "./exposed.js";
export { gapIn, keptItems, splitRoom } from "./keep.js";
export { MARKS, marksFor, withMarks } from "./marks.js";
export { limitsOf } from "./options.js";
export { reportPath } from "./report.js";
export { isData } from "./walk.js";
