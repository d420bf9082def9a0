import { sep } from "node:path";

/** A document's name: its relative path without `.md`, the same on every system. */
export function documentName(relativePath: string): string {
  return relativePath.replace(/\.md$/, "").replaceAll(sep, "/").normalize("NFC");
}
