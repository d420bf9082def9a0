// Shared with factgate's other packages. Any release may change it.
export { isMediaValue, MEDIA_TYPES } from "./media.js";
