import type { Range } from "../range.js";

/** What a mask stands for. It is also the mask's label. */
export type MaskKind = "email" | "phone" | "card" | "rrn" | "ssn" | "iban" | "secret";

/** A value to hide, without its name, quotes or separator. */
export interface MaskSpan extends Range {
  readonly kind: MaskKind;
}

/** The span of a credential. */
export const secretAt = (start: number, end: number): MaskSpan => ({ start, end, kind: "secret" });

/** Spans in order, with those that overlap joined under the first one's kind. */
export function joinSpans(spans: readonly MaskSpan[]): MaskSpan[] {
  const joined: MaskSpan[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (!last || last.end <= span.start) joined.push(span);
    else joined[joined.length - 1] = { ...last, end: Math.max(last.end, span.end) };
  }
  return joined;
}
