export { type Issue, IssueError } from "@factgate/okf";
export { type CheckOptions, type CheckReport, checkContracts } from "./check-contracts.js";
export { conditionsSchema } from "./conditions-schema.js";
export { ContractSet } from "./contract-set.js";
export { type DraftOptions, draftContract } from "./draft/draft-contract.js";
export { loadContract, loadContracts } from "./load-contracts.js";
export { checkContract, parseContract } from "./parse-contract.js";
