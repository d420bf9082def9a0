// Shared with factgate's other packages. Any release may change it.

export { type Concealer, MARKS } from "./concealer.js";
export { type Copier, createCopier } from "./copier.js";
export { gapIn, keptItems, splitRoom } from "./keep.js";
export { limitsOf } from "./options.js";
export { reportPath } from "./report.js";
export { isData } from "./walk.js";
