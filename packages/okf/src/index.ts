export type { DocumentKind } from "./check-keys.js";
export { documentKeys } from "./document-keys.js";
export { type Checked, type Issue, IssueError, type Place, type Problem } from "./issue.js";
export { type LoadedDocument, loadDocuments } from "./load-documents.js";
export { type Document, parseDocument } from "./parse-document.js";
export { mapping, parsedText, table } from "./schemas.js";
