/** A text with something else in place of each span. The spans are in order and do not overlap. */
export function replaceSpans<Span extends { readonly start: number; readonly end: number }>(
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
