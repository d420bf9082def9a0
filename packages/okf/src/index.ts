export { documentKeys } from "./document-keys.js";
export { findDocuments } from "./find-documents.js";
export {
  type Checked,
  fileIssue,
  type Issue,
  IssueError,
  type Place,
  type Problem,
} from "./issue.js";
export {
  type LoadedDocument,
  loadDocument,
  loadDocuments,
  misnamedFiles,
} from "./load-documents.js";
export { compareNames, documentName } from "./names.js";
export { parseDocument } from "./parse-document.js";
export { parseYamlValue } from "./parse-yaml.js";
export { readSource } from "./read-source.js";
export { mapping, parsedText, table } from "./schemas.js";
