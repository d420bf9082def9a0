// Nothing here may need Node, so that it bundles for a browser.
export { type Policy, parsePolicy } from "./policy/parse-policy.js";
