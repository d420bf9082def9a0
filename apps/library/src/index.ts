// What `import … from "factgate"` gives: the part of the small packages that most programs use.

// In: contracts, and the facts that they let through.

export {
  type ContractKeys,
  ContractSet,
  defineContract,
  draftContract,
  type FactsOf,
  type Issue,
  IssueError,
  loadContract,
  loadContracts,
  loadPolicy,
  type Policy,
  parseContract,
  parsePolicy,
} from "@factgate/contract-dsl";
export { JsonError, parseJson } from "@factgate/path";
export {
  type Contract,
  type ContractSource,
  compileFacts,
  type Drift,
  type Facts,
  type Projection,
  ProjectionError,
  project,
  projectAll,
  toPrompt,
} from "@factgate/projection";

// Around: one chat and its tools.

export { withContract } from "@factgate/adapters";
export {
  type GuardedTools,
  type GuardToolsOptions,
  guardApproval,
  guardModel,
  guardTools,
} from "@factgate/adapters/ai";
export {
  type Conversation,
  ConversationError,
  type ConversationEvent,
  type ConversationOptions,
  createConversation,
  type SavedConversation,
  type View,
} from "@factgate/conversation";
export { type DoorOptions, type GuardFetchOptions, guardFetch } from "@factgate/model";

// Out: schemas, evidence and receipts.

export {
  type Evidence,
  type GroundingRules,
  groundOutput,
  type Provenance,
} from "@factgate/grounding";
export {
  agentBrief,
  type Binding,
  bindRequest,
  type FinishedRun,
  judgeOutput,
  mediaFile,
  openAiExtractor,
  type Receipt,
  type Refusal,
  RequestError,
  settleRun,
} from "@factgate/receipt";
export {
  checkSchema,
  compileValidator,
  type JsonSchema,
  SchemaError,
  type Strict,
  type Target,
  toStrict,
  type Violation,
} from "@factgate/schema-subset";
export { type Artifact, gateOutput, type MediaFile } from "@factgate/url-gate";

// A server's runs.

export {
  type Client,
  ClientError,
  type ClientOptions,
  createClient,
  type Run,
  type RunEvent,
  type RunReceipt,
  verifyWebhook,
} from "@factgate/client";
