// Shared with factgate's other packages. Any release may change it.
export { gateMedia } from "./gate-output.js";
export { withLedgerValues } from "./ledger-values.js";
export { isMediaValue, MEDIA_TYPES } from "./media.js";
export { keysOfPartsAsPosters, wholeIsAPartAt } from "./whole-is-a-part.js";
