import * as internal from "./internal.js";

/** @deprecated Meant only for factgate's own packages. */
export const isMediaValue = internal.isMediaValue;
/** @deprecated Meant only for factgate's own packages. */
export const MEDIA_TYPES = internal.MEDIA_TYPES;
