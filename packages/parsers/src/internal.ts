// Shared with factgate's other packages. Any release may change it.
export { isBetweenCommas } from "./csv.js";
export { guessForm } from "./guess-form.js";
export { type Reading, readText } from "./parse-text.js";
export { yamlLimitPassedBy } from "./yaml-limit.js";
