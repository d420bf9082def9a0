// Nothing here may need Node, so that it bundles for a browser.
export type { ContractKeys } from "./contract-keys.js";
export { defineContract, type FactsOf } from "./define-contract.js";
