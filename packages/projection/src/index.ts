export type { Caveat } from "./caveat.js";
export type { ContractSource } from "./choose.js";
export type {
  ArgumentRule,
  CompactTable,
  Contract,
  Include,
  List,
  ListRule,
  Named,
  ParseRule,
  Shape,
  ShowAs,
  SortKey,
  ValueType,
} from "./contract.js";
export type { Drift, DriftCode } from "./drift.js";
export { dataParts } from "./envelopes/a2a.js";
export type { KeyOption } from "./envelopes/signature.js";
export { ProjectionError } from "./errors.js";
export { explain } from "./explain.js";
export { compileFacts, type Facts } from "./facts.js";
export { type Projection, project } from "./project.js";
export {
  type ProjectAllOptions,
  type ProjectionOf,
  type ProjectionResult,
  type ProjectRepliesOptions,
  projectAll,
  projectReplies,
} from "./project-all.js";
export { type PromptOptions, toPrompt } from "./prompt.js";
export type { Unmatched, UnmatchedMode } from "./unmatched.js";
export { forModel, type ModelView } from "./view.js";
export type { Warning } from "./warning.js";
