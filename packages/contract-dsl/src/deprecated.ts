import * as internal from "./internal.js";

/** @deprecated Meant only for factgate's own packages. */
export const conditionsSchema = internal.conditionsSchema;
/** @deprecated Meant only for factgate's own packages. */
export const rowsMayDiffer = internal.rowsMayDiffer;
