export { FORMS, type Form, type ParseOptions, parseText } from "./parse-text.js";
