/** The part of a list or a text that has not been shown. A ref is this as text, so none is stored. */
export interface Gap {
  /** The positions of the fields and items that lead to it. */
  readonly at: readonly number[];
  readonly from: number;
  readonly to: number;
  /** How much has been shown of the item at `from`, if it is too large and is read as JSON text. */
  readonly offset?: number;
}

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
