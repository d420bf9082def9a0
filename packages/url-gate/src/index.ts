export type { Violation } from "@factgate/path/internal";
export { type GateOptions, type GateResult, gateOutput } from "./gate-output.js";
export type {
  Artifact,
  MediaFile,
  MediaType,
} from "./media.js";
