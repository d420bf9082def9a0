// Shared with factgate's other packages. Any release may change it.
export { type Coverage, covers, isMeantFor } from "./covers.js";
export { canProduce, unknownPlaceholders } from "./fact-paths.js";
export { type Field, fieldsOf, pathFromRoot } from "./fields.js";
export { schemaIdOf } from "./project.js";
export { parseTemplate, TemplateError } from "./template.js";
