export { type GateResult, gateOutput } from "./gate-output.js";
export {
  type Artifact,
  isMediaValue,
  MEDIA_TYPES,
  type MediaFile,
  type MediaType,
} from "./media.js";
export type { Violation } from "./visits.js";
