import { sep } from "node:path";

/** A document's name: its relative path without `.md`, the same on every system. */
export function documentName(relativePath: string): string {
  return relativePath.replace(/\.md$/, "").replaceAll(sep, "/").normalize("NFC");
}

/** Orders by code point, as UTF-8 bytes do; `<` on strings goes by UTF-16 unit. */
export function compareNames(a: string, b: string): number {
  return Buffer.compare(Buffer.from(a), Buffer.from(b));
}
