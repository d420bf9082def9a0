// Shared with factgate's other packages. Any release may change it.

export type { Handle } from "./handles/handle.js";
export type { HandleStore } from "./handles/handle-store.js";
export { isStream, lastValueOf } from "./last-value.js";
export { handleSchema } from "./saved.js";
export { NO_BUDGET } from "./view.js";
