import * as internal from "./internal.js";

/** @deprecated Meant only for factgate's own packages. */
export const writeAtomically = internal.writeAtomically;
