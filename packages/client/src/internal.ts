// Shared with factgate's server. Any release may change it.
export {
  acceptance,
  agentReceipt,
  createdRun,
  errorEnvelope,
  formatList,
  runError,
  runEvent,
  runOutcome,
  runPage,
  runReceipt,
  violation,
} from "./wire/receipts.js";
export {
  closing,
  fileName,
  hostedFile,
  listQuery,
  RUN_ID,
  readQuery,
  runRequest,
} from "./wire/requests.js";
