/** A stretch of a text, from `start` up to `end`. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

/** A text with something else in place of each span. The spans are in order and do not overlap. */
export function replaceSpans<Span extends Range>(
  text: string,
  spans: readonly Span[],
  replacementOf: (span: Span) => string,
): string {
  let [result, copied] = ["", 0];
  for (const span of spans) {
    result += text.slice(copied, span.start) + replacementOf(span);
    copied = span.end;
  }
  return result + text.slice(copied);
}

/** Spans in order, none empty. Of those that overlap the longer stays, then the first in the list. */
export function withoutOverlaps<Span extends Range>(spans: readonly Span[]): Span[] {
  const taken = new Uint8Array(spans.reduce((end, span) => Math.max(end, span.end), 0));
  const kept: Span[] = [];
  for (const span of spans.toSorted((a, b) => lengthOf(b) - lengthOf(a))) {
    // What was taken is at least as long, so it cannot lie between the two ends.
    if (lengthOf(span) <= 0 || taken[span.start] || taken[span.end - 1]) continue;
    taken.fill(1, span.start, span.end);
    kept.push(span);
  }
  return kept.sort((a, b) => a.start - b.start);
}

const lengthOf = ({ start, end }: Range): number => end - start;
