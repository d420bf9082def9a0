export { JsonError, parseJson } from "@factgate/path";
export {
  dataParts,
  type KeyOption,
  type ProjectRepliesOptions,
  projectReplies,
} from "@factgate/projection";
export { type A2aInterceptor, type A2aOptions, a2aInterceptor } from "./a2a-interceptor.js";
export { type FactsOptions, responseContractFacts } from "./prompt-transform.js";
export {
  ResponseContractSummaryAdapter,
  type SummaryOptions,
  type SummaryReply,
} from "./summary-adapter.js";
export { withContract } from "./with-contract.js";
