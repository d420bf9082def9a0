export type {
  CompactTable,
  Contract,
  Dynamic,
  Include,
  List,
  ListRule,
  Named,
  Shape,
} from "./contract.js";
export { type Coverage, covers } from "./covers.js";
export { ProjectionError, type ProjectionErrorCode } from "./errors.js";
export { explain, type Warning, type WarningCode } from "./explain.js";
export { canProduce, unknownPlaceholders } from "./fact-paths.js";
export { compileFacts, type Facts } from "./facts.js";
export { forModel, type ModelView } from "./for-model.js";
export { type Projection, project, schemaIdOf } from "./project.js";
export {
  type ContractSource,
  type ProjectAllOptions,
  type ProjectionResult,
  projectAll,
} from "./project-all.js";
export { type PromptOptions, toPrompt } from "./prompt.js";
export { parseTemplate, TemplateError } from "./template.js";
export type { Unmatched, UnmatchedMode } from "./unmatched.js";
