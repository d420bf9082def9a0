// Shared with factgate's other packages. Any release may change it.

export { guardOf } from "./conversation.js";
export { isAbort } from "./errors.js";
export { isStream, lastValueOf } from "./last-value.js";
export { listAt } from "./list-at.js";
export { dataIn, dataParts } from "./pipeline/a2a.js";
export { hasFailed } from "./pipeline/a2a-objects.js";
export { choosableOfPart, type Part, valuesOf } from "./pipeline/part.js";
export { outcomeOf, projectParts } from "./pipeline/project-replies.js";
export {
  dataOf,
  draftSamples,
  NO_DATA_PART,
  NOTHING_TO_DRAFT,
  previewReply,
  sampleIn,
  toolSampleOf,
} from "./pipeline/samples.js";
export { type KeyOption, signOutcome } from "./pipeline/signature.js";
export { unwrapToolResult } from "./pipeline/tool-result.js";
export { a2aPart, choosableOf, replyOfPart, unwrap } from "./pipeline/unwrap.js";
export { errorView, viewReply } from "./pipeline/view-reply.js";
export { declaredArguments } from "./tools/declared-arguments.js";
export { loosenSchema } from "./tools/loosen-schema.js";
export { READ_MORE } from "./tools/read-more-tool.js";
