import type { JsonObject } from "@factgate/path";

/** Turns data into text for a model. */
export type Encode = (data: JsonObject) => string;

/** Data in a fence, as compact JSON or as `encode` writes it. */
export function fenceData(data: JsonObject, encode: Encode | undefined): string {
  return fence(encode ? encode(wellFormed(data)) : JSON.stringify(data), "data");
}

/** JSON escapes half a character, as a reply that was cut short may hold. TOON refuses one. */
function wellFormed(data: JsonObject): JsonObject {
  const escapes = /\\(?:\\|ud[89a-f]..)/g;
  return JSON.parse(
    JSON.stringify(data).replace(escapes, (one) => (one.length > 2 ? "\uFFFD" : one)),
  );
}

/** The fence is longer than any run of backticks inside it, so no value can close it. */
export function fence(body: string, name: string): string {
  const runs = body.includes("```") ? body.matchAll(/`+/g) : [];
  let length = 3;
  for (const [run] of runs) length = Math.max(length, run.length + 1);
  const marks = "`".repeat(length);
  return `${marks}${name}\n${body}\n${marks}`;
}
