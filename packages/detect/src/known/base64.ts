import type { Range } from "../span.js";

/** Eight bytes take eleven characters. Only a full line goes on in the next, which may be indented. */
const RUN =
  /(?<![\w+/-])[\w+/-]{11}[\w+/-]*(?:(?<=[\w+/-]{60})\r?\n(?:[\w+/-]+|[ \t]+[\w+/]+(?=={0,2}$))){0,10000}={0,2}/gm;
const UTF_8 = /[\xc2-\xdf][\x80-\xbf]|[\xe1-\xec][\x80-\xbf]{2}/g;

/** The stretches of base64 in a text, each with what it says from the four places where it may start. */
export function* base64In(text: string): Generator<Range & { readonly meant: string }> {
  for (const { 0: run, index } of text.matchAll(RUN)) {
    if (!/.[A-Z]/.test(run)) continue;
    const digits = run.replace(/[\s=]/g, "").replaceAll("-", "+").replaceAll("_", "/");
    const meant = [0, 1, 2, 3].map((skipped) => decode(digits.slice(skipped))).join("\0");
    yield { start: index, end: index + run.length, meant };
  }
}

function decode(digits: string): string {
  return atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits).replace(UTF_8, (bytes) =>
    decodeURIComponent(Array.from(bytes, (byte) => `%${byte.charCodeAt(0).toString(16)}`).join("")),
  );
}
