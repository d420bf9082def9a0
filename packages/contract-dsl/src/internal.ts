// Shared with factgate's other packages. Any release may change it.
export { conditionsSchema } from "./conditions-schema.js";
export { draftWithSchema } from "./draft/draft-with-schema.js";
export { haveUnrelatedShapes } from "./draft/unrelated-shapes.js";
export { CONTRACT_PREFIX, findContractFiles, loadContractFile } from "./load-contracts.js";
export { parseContractDocument } from "./parse-contract.js";
export { openPolicy, type PolicyFile } from "./policy/load-policy.js";
export { type PreviewReport, reportPreview } from "./report-preview.js";
export { rowsMayDiffer } from "./rows-may-differ.js";
