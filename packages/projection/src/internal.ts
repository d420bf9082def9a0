// Shared with factgate's other packages. Any release may change it.

export { parsedData } from "./apply-parse.js";
export { withCaveats } from "./caveat.js";
export {
  ambiguousMatch,
  type Candidates,
  type Choice,
  type Choosable,
  candidatesFor,
  chooseAll,
  chooseAmong,
} from "./choose.js";
export { type Coverage, covers, isMeantFor, meetsMatch } from "./covers.js";
export { exponentOf } from "./currencies.js";
export { describeDrift, driftWarning } from "./drift.js";
export { canProduce, totalledFacts, unknownPlaceholders } from "./fact-paths.js";
export {
  type Field,
  fieldsOf,
  type PlacedRule,
  pathFromRoot,
  pathFromStarts,
  plainFactsOf,
  rulesOf,
  TEXT_KEY,
} from "./fields.js";
export { type ContractIndex, indexContracts } from "./index-contracts.js";
export { CAVEAT_NOTES, caveatNotes, driftNotes, MASK_NOTE } from "./notes.js";
export { parsesRoot, readsText } from "./plan-parse.js";
export { projectText, schemaIdOf } from "./project.js";
export { parseTemplate, TemplateError } from "./template.js";
export { toUnmatched } from "./unmatched.js";
