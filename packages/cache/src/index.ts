export type { CacheStatus } from "./overlay.js";
export { ResponseContractCache } from "./response-contract-cache.js";
export type { Env } from "./settings.js";
export { checkSnapshot, type Snapshot, type SnapshotEntry } from "./snapshot.js";
