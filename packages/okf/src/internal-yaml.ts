// Shared with factgate's other packages. Any release may change it.
// Nothing here may need Node, so that it bundles for a browser.
export { checkYamlFile } from "./check-yaml.js";
