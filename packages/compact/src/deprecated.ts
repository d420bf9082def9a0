import * as internal from "./internal.js";

/** @deprecated Meant only for factgate's own packages. */
export const firstCodePoints = internal.firstCodePoints;
/** @deprecated Meant only for factgate's own packages. */
export const MAX_NESTING = internal.MAX_NESTING;
/** @deprecated Meant only for factgate's own packages. */
export const reportPath = internal.reportPath;
