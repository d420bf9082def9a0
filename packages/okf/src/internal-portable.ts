// Shared with factgate's other packages. Any release may change it.
// Nothing here may need Node or a YAML parser, so that it bundles for a browser.
export { type CheckedKeys, checkKeys } from "./check-keys.js";
export { documentKeys } from "./document-keys.js";
export { IssueError, problemIssue } from "./issue.js";
export { nearestKey } from "./nearest-key.js";
export { mapping, parsedText, table } from "./schemas.js";
export type { WrittenAt } from "./validate.js";
