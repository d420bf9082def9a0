import { Check } from "typebox/schema";
import { isString } from "../json.js";

const URI_FORMATS: readonly unknown[] = ["uri", "uri-reference"];

/** The writing of any script. Symbols such as `®` stay refused, as JSON Schema's test suite asks. */
const INTERNATIONAL = /(?!\p{ASCII})[\p{Letter}\p{Mark}\p{Number}\p{Punctuation}]/gu;

/**
 * Whether a value has a format, which it does if the format is unknown. People and zod take
 * `https://ko.wikipedia.org/wiki/서울` for a URI, so one is judged as it would be sent.
 */
export function hasFormat(value: unknown, format: unknown): boolean {
  const isLink = isString(value) && URI_FORMATS.includes(format);
  return Check({ format }, isLink ? value.replace(INTERNATIONAL, encodeURIComponent) : value);
}
