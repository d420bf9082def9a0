// Shared with factgate's other packages. Any release may change it.
export { checkFormat } from "./bind-request.js";
export { hasRules } from "./binding.js";
export { evidenceItem } from "./evidence-item.js";
export { type Accepted, examineOutput, type Verdict } from "./examine-output.js";
export { loadExtractor } from "./extractor-from-env.js";
export { parseOutput } from "./inexact-numbers.js";
export { extractionFailed } from "./output-errors.js";
export { boundedObject, parseOrRefuse, requestSchema } from "./request-schema.js";
export { rewriteHere } from "./rewriter.js";
export { settleWith } from "./settle-run.js";
