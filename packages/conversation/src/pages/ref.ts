// A ref is a gap as text, so none is stored.
import type { Gap } from "@factgate/projection/internal";

const REF = /^([a-z\d]{6})\.(\d+(?:-\d+)*)\.(\d+)\.(\d+)(?:\.(\d+))?$/;

export function printRef(documentId: string, { at, from, to, offset }: Gap): string {
  return [documentId, at.join("-"), from, to, ...(offset === undefined ? [] : [offset])].join(".");
}

export function parseRef(ref: unknown): { documentId: string; gap: Gap } | undefined {
  const [, documentId, at, from, to, offset] =
    (typeof ref === "string" && REF.exec(ref.trim())) || [];
  if (documentId === undefined || at === undefined) return undefined;
  const gap = { at: at.split("-").map(Number), from: Number(from), to: Number(to) };
  return { documentId, gap: offset === undefined ? gap : { ...gap, offset: Number(offset) } };
}
