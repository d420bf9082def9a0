// Shared with factgate's other packages. Any release may change it.
export { conditionsSchema } from "./conditions-schema.js";
export { rowsMayDiffer } from "./rows-may-differ.js";
