export { dataParts } from "./a2a/data-parts.js";
export { type A2aInterceptor, a2aInterceptor } from "./a2a/interceptor.js";
export type { ContractsOption } from "./contracts-option.js";
export {
  createMcpRelay,
  type McpRelay,
  type McpRelayOptions,
  type Relayed,
} from "./mcp/relay.js";
export { JsonError, parseJson } from "./parse-json.js";
export { type FactsOptions, responseContractFacts } from "./prompt-transform.js";
export { dataOf, draftSamples, previewSample, projectReplies } from "./replies.js";
export {
  ResponseContractSummaryAdapter,
  type SummaryOptions,
  type SummaryReply,
} from "./summary-adapter.js";
export { withContract } from "./with-contract.js";
