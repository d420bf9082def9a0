// Shared with factgate's other packages. Any release may change it.

export { isStream, lastValueOf } from "./last-value.js";
