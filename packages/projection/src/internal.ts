// Shared with factgate's other packages. Any release may change it.

export { Exposed, type Reception, withMarks } from "@factgate/compact/internal";
export { parsedData } from "./apply-parse.js";
export {
  type Candidates,
  candidatesFor,
  chooseAll,
  chooseAmong,
  contractsOf,
  hasContract,
} from "./choose.js";
export { type Coverage, covers, isMeantFor, meetsMatch, meetsMatchArguments } from "./covers.js";
export { exponentOf } from "./currencies.js";
export { describeDrift, driftWarning } from "./drift.js";
export { dataIn } from "./envelopes/a2a.js";
export { hasFailed } from "./envelopes/a2a-objects.js";
export { BINARY_MARK, textWithoutBinary, withoutBinary } from "./envelopes/binary.js";
export { type Part, valuesOf } from "./envelopes/part.js";
export { signOutcome, withSigned } from "./envelopes/signature.js";
export {
  dataBesideText,
  hasMedia,
  isBareToolResult,
  unwrapToolResult,
} from "./envelopes/tool-result.js";
export { a2aPart, choosableOf, replyOfPart, type Unwrapped, unwrap } from "./envelopes/unwrap.js";
export { explainFacts } from "./explain.js";
export { explainParse } from "./explain-parse.js";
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
export { CAVEAT_NOTES, caveatNotes, driftNotes, reportedCutNotes } from "./notes.js";
export { parseRulesBehind } from "./origins.js";
export { type Allowance, fitFacts, itemsWithin, LEAST_CUT, largest } from "./pages/budget.js";
export {
  type Pageable,
  type PageableList,
  type PageableRecord,
  pageableOf,
} from "./pages/pageable.js";
export { type Cut, type Gap, showItems, shownLength, textOf, wholeOf } from "./pages/show.js";
export { readsText } from "./plan-parse.js";
export { projectParts } from "./project-all.js";
export { type Received, receive, receiveMarked } from "./receive.js";
export { receiveError } from "./receive-error.js";
export { receiveText } from "./receive-text.js";
export {
  draftSamples,
  NO_DATA_PART,
  NOTHING_TO_DRAFT,
  previewReply,
  sampleIn,
  toolSampleOf,
} from "./samples.js";
export { schemaIdOf } from "./schema-id.js";
export { parseTemplate, TemplateError } from "./template.js";
export { type Layout, layoutOf, viewOf } from "./view.js";
