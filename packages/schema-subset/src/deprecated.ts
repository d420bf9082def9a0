import * as internal from "./internal.js";

/** @deprecated Meant only for factgate's own packages. */
export const MEDIA_REF = internal.MEDIA_REF;
/** @deprecated Meant only for factgate's own packages. */
export const MEDIA_SCHEMA = internal.MEDIA_SCHEMA;
