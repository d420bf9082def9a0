export { JsonError, parseJson } from "@factgate/path";
export { dataParts } from "./a2a/data-parts.js";
export { a2aInterceptor } from "./a2a/interceptor.js";
export {
  createMcpRelay,
  type McpRelay,
  type Relayed,
} from "./mcp/relay.js";
export { responseContractFacts } from "./prompt-transform.js";
export { dataOf, draftSamples, previewSample, projectReplies } from "./replies.js";
export {
  ResponseContractSummaryAdapter,
  type SummaryReply,
} from "./summary-adapter.js";
export { withContract } from "./with-contract.js";
