// Shared with factgate's other packages. Any release may change it.

export { withCaveats } from "./caveat.js";
export { type Choice, chooseAll } from "./choose.js";
export { type Coverage, covers, isMeantFor } from "./covers.js";
export { describeDrift, driftWarning } from "./drift.js";
export { canProduce, unknownPlaceholders } from "./fact-paths.js";
export { type Field, fieldsOf, pathFromRoot } from "./fields.js";
export { CAVEAT_NOTES, caveatNotes, driftNotes, MASK_NOTE } from "./notes.js";
export { projectText, schemaIdOf } from "./project.js";
export { parseTemplate, TemplateError } from "./template.js";
export { toUnmatched } from "./unmatched.js";
export { parsedData } from "./apply-parse.js";
export { ambiguousMatch, type Candidates, type Choosable, candidatesFor, chooseAmong } from "./choose.js";
export { exponentOf } from "./currencies.js";
export { totalledFacts } from "./fact-paths.js";
export { type PlacedRule, pathFromStarts, plainFactsOf, rulesOf, TEXT_KEY } from "./fields.js";
export { parsesRoot } from "./plan-parse.js";
