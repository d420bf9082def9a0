// Shared with factgate's other packages. Any release may change it.

export { parsedData } from "./apply-parse.js";
export { type Content, largest, shrink } from "./budget.js";
export { withCaveats } from "./caveat.js";
export {
  type Candidates,
  type Choice,
  type Choosable,
  candidatesFor,
  chooseAll,
  chooseAmong,
  hasContract,
} from "./choose.js";
export type { Concealer } from "./concealer.js";
export { type Coverage, covers, isMeantFor, meetsMatch, meetsMatchArguments } from "./covers.js";
export { exponentOf } from "./currencies.js";
export { describeDrift, driftWarning } from "./drift.js";
export type { Extraction } from "./extract.js";
export { canProduce, totalledFacts, unknownPlaceholders } from "./fact-paths.js";
export { type Encode, fence, fenceData } from "./fence.js";
export {
  type PlacedRule,
  pathFromStarts,
  plainFactsOf,
  rulesOf,
  TEXT_KEY,
} from "./fields.js";
export { type ContractIndex, indexContracts } from "./index-contracts.js";
export { CAVEAT_NOTES, caveatNotes, driftNotes, MASK_NOTE, reportedCutNotes } from "./notes.js";
export {
  type Pageable,
  type PageableList,
  type PageableRecord,
  type PageableText,
  readableOf,
  visitCutRows,
} from "./pageable.js";
export { parsesRoot, readsText } from "./plan-parse.js";
export { projectData, projectText } from "./project.js";
export { schemaIdOf } from "./schema-id.js";
export { parseTemplate, TemplateError } from "./template.js";
export { FALLBACK, toUnmatched } from "./unmatched.js";
export { type Layout, layoutOf, viewOf } from "./view.js";
