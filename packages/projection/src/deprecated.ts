import * as fields from "./fields.js";
import * as internal from "./internal.js";

/** @deprecated Meant only for factgate's own packages. */
export const canProduce = internal.canProduce;
/** @deprecated Meant only for factgate's own packages. */
export const covers = internal.covers;
/** @deprecated Meant only for factgate's own packages. */
export type Coverage = internal.Coverage;
/** @deprecated Meant only for factgate's own packages. */
export type Field = internal.Field;
/** @deprecated Meant only for factgate's own packages. */
export const fieldsOf = internal.fieldsOf;
/** @deprecated Meant only for factgate's own packages. */
export const pathFromRoot = fields.pathFromRoot;
/** @deprecated Meant only for factgate's own packages. */
export const parseTemplate = internal.parseTemplate;
/** @deprecated Meant only for factgate's own packages. */
export const TemplateError = internal.TemplateError;
/** @deprecated Meant only for factgate's own packages. */
export type TemplateError = internal.TemplateError;
/** @deprecated Meant only for factgate's own packages. */
export const unknownPlaceholders = internal.unknownPlaceholders;
/** @deprecated Meant only for factgate's own packages. */
export const isMeantFor = internal.isMeantFor;
/** @deprecated Meant only for factgate's own packages. */
export const schemaIdOf = internal.schemaIdOf;
