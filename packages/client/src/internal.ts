// Shared with factgate's server. Any release may change it.
export { webhookKeyOf } from "./webhook-key.js";
export {
  acceptance,
  agentReceipt,
  createdRun,
  errorEnvelope,
  finishedRun,
  formatList,
  outputError,
  runError,
  runEvent,
  runOutcome,
  runPage,
  runReceipt,
  violation,
} from "./wire/receipts.js";
export {
  closing,
  evidenceList,
  fileName,
  hostedFile,
  listQuery,
  RUN_ID,
  readQuery,
  runRequest,
} from "./wire/requests.js";
