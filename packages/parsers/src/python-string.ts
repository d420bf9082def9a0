import { Unreadable } from "./unreadable.js";

const ESCAPE = /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[0-7]{1,3}|.)/gs;
const CHARACTERS = new Map(
  Object.entries({
    "\\": "\\",
    "'": "'",
    '"': '"',
    a: "\x07",
    b: "\b",
    f: "\f",
    n: "\n",
    r: "\r",
    t: "\t",
    v: "\v",
  }),
);

/** The text that Python means by what stands between a string's quotes. */
export function unescapePython(body: string): string {
  return body.replace(ESCAPE, (_, code: string) => CHARACTERS.get(code) ?? characterOf(code));
}

function characterOf(code: string): string {
  const point = /^[0-7]/.test(code) ? Number.parseInt(code, 8) : Number.parseInt(code.slice(1), 16);
  if (Number.isNaN(point) || point > 0x10ffff) throw new Unreadable();
  return String.fromCodePoint(point);
}
