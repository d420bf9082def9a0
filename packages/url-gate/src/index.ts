export * from "./deprecated.js";
export { type GateOptions, type GateResult, gateOutput } from "./gate-output.js";
export type {
  Artifact,
  MediaFile,
  MediaType,
} from "./media.js";
export type { Violation } from "./visits.js";
