import type { Range } from "@factgate/detect";

/** The lines under a header, and the file in which they end up. */
export interface Section extends Range {
  readonly path: string;
}

export interface Patch {
  readonly sections: readonly Section[];
  /** A unified diff counts its lines, so none may be added. */
  readonly countsLines: boolean;
}

const ENVELOPE = /^\s*\*\*\* Begin Patch\r?\n/;
const ENVELOPE_HEADER =
  /(?<=\n)[ \t]*\*\*\* (?:(?:(?:Add|Update|Delete) File|Move to): ([^\n]*)|End Patch)/g;
const DIFF = /^\s*(?:diff --git |--- .*\r?\n\+\+\+ )/;
const DIFF_HEADER = /^diff --git .*|^--- .*\r?\n\+\+\+ (?:b\/)?([^\t\n]*)/gm;

/** Reads the format of `apply_patch`, or a unified diff. */
export function readPatch(text: string): Patch | undefined {
  const countsLines = DIFF.test(text);
  if (!countsLines && !ENVELOPE.test(text)) return undefined;
  const headers = [...text.matchAll(countsLines ? DIFF_HEADER : ENVELOPE_HEADER)];
  const sections = headers.flatMap(({ 0: header, 1: path, index }, at) => {
    const end = headers[at + 1]?.index ?? text.length;
    return path ? [{ start: index + header.length, end, path: path.trim() }] : [];
  });
  return { sections, countsLines };
}
