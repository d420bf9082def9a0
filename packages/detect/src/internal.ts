// Shared with factgate's other packages. Any release may change it.

export { countCodePoints, firstCodePoints, lastCodePoints } from "./code-points.js";
export { findHandleLooks, HANDLE, handleAround } from "./handle.js";
export { MAX_NESTING } from "./json/scan-json.js";
export { decodeEscapes } from "./json/tokens.js";
export { holdsJson } from "./json/walk-json.js";
export { fold } from "./known/fold.js";
export { ID } from "./known/known-values.js";
export { isTellingNumber } from "./known/match.js";
export { readingsOf } from "./known/readings.js";
export { type Fields, isFilledText, textsIn } from "./labels/fields.js";
export { findEntries } from "./labels/find-entries.js";
export { findLiteralEntries } from "./labels/find-literal-entries.js";
export { isMarkedSecret, onlyDescribes } from "./labels/marked-secrets.js";
export { isAboutPerson, type Personhood, personhoodOf, personhoodUnder } from "./labels/people.js";
export { MAX_KEY_LENGTH, normalizeKey, sensitivityOf } from "./labels/sensitive-key.js";
export { dependsOnSiblings, sensitivityBeside } from "./labels/siblings.js";
export { snakeCase } from "./labels/snake-case.js";
export { writeMasks } from "./mask-text.js";
export { joinSpans, SECRET, withoutOverlaps } from "./span.js";
