/** A stretch of a text, from `start` up to `end`. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

/** Why a value is sensitive. */
export type Reason = "shape" | "label" | "known" | "person" | "policy" | "recognizer";

/** Where a sensitive value stands in a text. */
export interface Span extends Range {
  /** Such as `email`, `secret` or `last_name`. */
  readonly kind: string;
  /** What the stretch means: its text with the escapes undone, or a number. */
  readonly value: string | number;
  readonly reason: Reason;
}

/** The kind of a credential. */
export const SECRET = "secret";

/**
 * A text with something else in place of each span. The spans are in order and do not overlap.
 *
 * @example
 * const text = '{"password":"x"}';
 * replaceSpans(text, findSensitive(text), ({ kind }) => `<${kind}>`); // {"password":"<secret>"}
 */
export function replaceSpans<Found extends Range>(
  text: string,
  spans: readonly Found[],
  replacementOf: (span: Found) => string,
): string {
  let [result, copied] = ["", 0];
  for (const span of spans) {
    result += text.slice(copied, span.start) + replacementOf(span);
    copied = span.end;
  }
  return result + text.slice(copied);
}

/**
 * Spans in order, with those that overlap made one, so that no part of either shows. That one is
 * like the one that `prefer` gives, by default the first or longest. But it is a secret if any is: a
 * link with a password in it must go no further than the password may.
 */
export function joinSpans<Found extends Span>(
  text: string,
  spans: readonly Found[],
  prefer: (first: Found, second: Found) => Found = (first) => first,
): Found[] {
  const joined: Found[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const last = joined.at(-1);
    if (!last || last.end <= span.start) joined.push(span);
    else joined[joined.length - 1] = join(text, last, span, prefer(last, span));
  }
  return joined;
}

function join<Found extends Span>(text: string, first: Span, second: Span, like: Found): Found {
  const kind = first.kind === SECRET || second.kind === SECRET ? SECRET : like.kind;
  const { start } = first;
  const end = Math.max(first.end, second.end);
  if (like.start === start && like.end === end && like.kind === kind) return like;
  return {
    ...like,
    start,
    end,
    kind,
    value: end === first.end ? first.value : text.slice(start, end),
  };
}

/** Spans in order, none empty. Of those that overlap the longer stays, then the first in the list. */
export function withoutOverlaps<Found extends Range>(spans: readonly Found[]): readonly Found[] {
  if (spans.every(({ start, end }, at) => start < end && start >= (spans[at - 1]?.end ?? 0))) {
    return spans;
  }
  const taken = new Uint8Array(spans.reduce((end, span) => Math.max(end, span.end), 0));
  const kept: Found[] = [];
  for (const span of spans.toSorted((a, b) => lengthOf(b) - lengthOf(a))) {
    // What was taken is at least as long, so it cannot lie between the two ends.
    if (lengthOf(span) <= 0 || taken[span.start] || taken[span.end - 1]) continue;
    taken.fill(1, span.start, span.end);
    kept.push(span);
  }
  return kept.sort((a, b) => a.start - b.start);
}

const lengthOf = ({ start, end }: Range): number => end - start;
