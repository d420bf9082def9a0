export { type FindOptions, findSensitive } from "./find-sensitive.js";
export { KnownTexts, type Occurrence } from "./known/known-texts.js";
export { isSensitiveKey } from "./labels/sensitive-key.js";
export { maskText } from "./mask-text.js";
export { type Range, type Reason, replaceSpans, type Span } from "./span.js";
export { Tally, TooManyValuesError } from "./tally.js";
