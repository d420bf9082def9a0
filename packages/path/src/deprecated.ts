import * as internal from "./internal.js";
import * as rows from "./rows.js";

/** @deprecated Meant only for factgate's own packages. */
export const appendStep = internal.appendStep;
/** @deprecated Meant only for factgate's own packages. */
export const getOwn = internal.getOwn;
/** @deprecated Meant only for factgate's own packages. */
export const isObject = internal.isObject;
/** @deprecated Meant only for factgate's own packages. */
export const setOwn = internal.setOwn;
/** @deprecated Meant only for factgate's own packages. */
export const parseRowPath = internal.parseRowPath;
/** @deprecated Meant only for factgate's own packages. */
export const readRows = rows.readRows;
/** @deprecated Meant only for factgate's own packages. */
export const rowsAt = internal.rowsAt;
/** @deprecated Meant only for factgate's own packages. */
export const startOf = internal.startOf;
/** @deprecated Meant only for factgate's own packages. */
export const startsOf = internal.startsOf;
/** @deprecated Meant only for factgate's own packages. */
export type Row = internal.Row;
/** @deprecated Meant only for factgate's own packages. */
export type RowPath = internal.RowPath;
