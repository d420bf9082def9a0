// Shared with factgate's other packages. Any release may change it.

export { EvidenceIndex } from "./evidence-index.js";
export { withoutParticle } from "./links.js";
export { describeSources } from "./rules.js";
export { isWholeToken } from "./tokens.js";
