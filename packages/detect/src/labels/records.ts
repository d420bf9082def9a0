// What the other fields of a record say about one of them.
import { SECRET } from "../span.js";
import { type Field, isLabelLike, textOf } from "./layouts/field.js";
import { remembering } from "./remembering.js";
import { snakeCase } from "./snake-case.js";

const VALUE_LABEL =
  /^(?:(?:field|parameter|attribute|option|meta|string|variable)_)?val(?:ue)?(?:_detection)?$|^(?:setting|answer)$/;
const NAMING_LABEL =
  /^(?:(?:field|parameter|attribute|option|meta|variable|setting)_)?(?:name|key)$|^(?:label(?:_detection)?|type|field|id|header|variable|param(?:eter)?|property|attribute|setting|system|question|autocomplete|itemprop|class)$/;
const DETAIL_LABEL =
  /(?:^|_)(?:type|kind|format|encoding|cipher|algorithm|provider|method|mode|scheme|strategy|driver|version|ttl|timeout)$/;
const SECRET_TYPE = /^(?:SecureString|CONCEALED)$/;
const SCHEMA_TYPE = /^(?:string|number|integer|boolean|object|array|apiKey|http|oauth2)$/;

/** Whether a label holds the value that another field of its record names. */
export const isValueLabel = remembering((label) => VALUE_LABEL.test(snakeCase(label)));

/** Whether a label inside a credential says what sort it is, and holds no part of it. */
export const isDetailLabel = remembering((label) => DETAIL_LABEL.test(snakeCase(label)));

const isNamingLabel = remembering((label) => NAMING_LABEL.test(snakeCase(label)));

/** Whether a label holds the data of a Kubernetes Secret, if its record is one. */
export const isDataLabel = (label: string): boolean => label === "data" || label === "stringData";

/** The labels that a record gives its value. One that is cut off before any may have had a secret's. */
export function namesIn(text: string, { fields = [], isCutOff }: Field): string[] {
  const naming = fields.filter(({ label }) => label !== undefined && isNamingLabel(label));
  if (naming.length === 0) return isCutOff ? [SECRET] : [];
  return naming
    .map((field) => textOf(text, field.fields?.find(isText) ?? field))
    .map((name) => (SECRET_TYPE.test(name) ? SECRET : name.replace(/[[\]:*`]/g, " ").trim()))
    .filter((name) => isLabelLike(name.replace(/^\//, "")));
}

/** Whether a field is the text of what a reader of documents found, and not its place or score. */
export const isText = ({ label = "" }: Field): boolean => /^(?:text|content)$/i.test(label);

/** Whether a record is a Kubernetes Secret, or may be one whose `kind` is cut off. */
export function isKubernetesSecret(text: string, { fields = [], isCutOff }: Field): boolean {
  const kinds = fields.filter(({ label }) => label === "kind");
  if (kinds.length > 0) return kinds.some((kind) => textOf(text, kind) === "Secret");
  // YAML has no bracket to show that it is whole.
  const version = fields.find(({ label }) => label === "apiVersion");
  return version !== undefined && (isCutOff ?? textOf(text, version) === "v1");
}

/** Whether a record describes a value and does not hold it, as a JSON Schema does. */
export function isSchema(text: string, { fields = [] }: Field): boolean {
  const has = (name: string): boolean => fields.some(({ label }) => label === name);
  const isTyped = fields.some((one) => one.label === "type" && SCHEMA_TYPE.test(textOf(text, one)));
  return isTyped && !has("value") && !has("default");
}
