export type {
  CompactTable,
  Contract,
  Dynamic,
  Include,
  List,
  ListRule,
  Named,
  Shape,
  ValueType,
} from "./contract.js";
export { type Coverage, covers, isMeantFor } from "./covers.js";
export { ProjectionError } from "./errors.js";
export { explain } from "./explain.js";
export { canProduce, unknownPlaceholders } from "./fact-paths.js";
export { compileFacts, type Facts } from "./facts.js";
export { type Field, fieldsOf, pathFromRoot } from "./fields.js";
export { forModel, type ModelView } from "./for-model.js";
export { type Projection, project, schemaIdOf } from "./project.js";
export {
  type ContractSource,
  type ProjectAllOptions,
  type ProjectionOf,
  type ProjectionResult,
  projectAll,
} from "./project-all.js";
export { type PromptOptions, toPrompt } from "./prompt.js";
export { parseTemplate, TemplateError } from "./template.js";
export type { Unmatched, UnmatchedMode } from "./unmatched.js";
export type { Warning } from "./warning.js";
