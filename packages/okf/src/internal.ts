// Shared with factgate's other packages. Any release may change it.
export { compareNames } from "./compare-names.js";
export { documentName } from "./document-name.js";
export { type FoundDocument, findDocuments } from "./find-documents.js";
export { fileIssue } from "./issue.js";
export { loadFile, loadFiles, misnamedFiles } from "./load-documents.js";
export { parseDocumentWith } from "./parse-document.js";
export { parseYamlValue } from "./parse-yaml.js";
export { readSource } from "./read-source.js";
