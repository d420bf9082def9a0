export { type CacheStatus, ResponseContractCache } from "./response-contract-cache.js";
export { checkSnapshot, type Snapshot, type SnapshotEntry } from "./snapshot.js";
export { writeAtomically } from "./write-atomically.js";
