export { JsonError, parseJson } from "./parse-json.js";
