import * as internal from "./internal.js";
import * as documents from "./load-documents.js";

/** @deprecated Meant only for factgate's own packages. */
export const compareNames = internal.compareNames;
/** @deprecated Meant only for factgate's own packages. */
export const documentName = internal.documentName;
/** @deprecated Meant only for factgate's own packages. */
export const fileIssue = internal.fileIssue;
/** @deprecated Meant only for factgate's own packages. */
export const findDocuments = internal.findDocuments;
/** @deprecated Meant only for factgate's own packages. */
export const loadDocument = documents.loadDocument;
/** @deprecated Meant only for factgate's own packages. */
export const misnamedFiles = internal.misnamedFiles;
/** @deprecated Meant only for factgate's own packages. */
export const parseYamlValue = internal.parseYamlValue;
/** @deprecated Meant only for factgate's own packages. */
export const readSource = internal.readSource;
