export { type FindOptions, findSensitive } from "./find-sensitive.js";
export { type KnownOptions, type KnownSpan, KnownValues } from "./known/known-values.js";
export type { Known } from "./known/terms.js";
export { isSensitiveKey } from "./labels/sensitive-key.js";
export { maskText } from "./mask-text.js";
export { type Range, type Reason, replaceSpans, type Span } from "./span.js";
export { Tally, TooManyValuesError } from "./tally.js";
