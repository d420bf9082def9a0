// Shared with factgate's other packages. Any release may change it.

export { sha256 } from "./sha256.js";
export { writeAtomically } from "./write-atomically.js";
