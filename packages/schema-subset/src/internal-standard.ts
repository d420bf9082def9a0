// Shared with factgate's client, apart from the validators that a browser would have to load. Any
// release may change it.
export {
  inputSchemaOf,
  isStandardSchema,
  type StandardSchema,
} from "./standard/standard-schema.js";
export { validateStandard } from "./standard/validate-standard.js";
