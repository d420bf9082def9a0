import * as internal from "./internal.js";

/** @deprecated Meant only for factgate's own packages. */
export const compareNames = internal.compareNames;
/** @deprecated Meant only for factgate's own packages. */
export const documentName = internal.documentName;
/** @deprecated Meant only for factgate's own packages. */
export const fileIssue = internal.fileIssue;
/** @deprecated Meant only for factgate's own packages. */
export const findDocuments = internal.findDocuments;
/** @deprecated Meant only for factgate's own packages. */
export const loadDocument = internal.loadDocument;
/** @deprecated Meant only for factgate's own packages. */
export const misnamedFiles = internal.misnamedFiles;
/** @deprecated Meant only for factgate's own packages. */
export const parseYamlValue = internal.parseYamlValue;
/** @deprecated Meant only for factgate's own packages. */
export const readSource = internal.readSource;
