export type { Evidence, Provenance } from "./evidence.js";
export { groundOutput } from "./ground-output.js";
export type { Grounding, Violation } from "./judge-claims.js";
export type { GroundingRules, SeenIn, Source } from "./rules.js";
