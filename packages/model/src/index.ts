export type { DoorOptions } from "./door.js";
export { type GuardFetchOptions, guardFetch } from "./guard-fetch.js";
export type { Notes } from "./request/sent-memory.js";
