import type { HiddenSpan } from "@factgate/conversation";
import type { ScanAnswer } from "../../../src/routes/scan-shapes.js";
import { codeOf, resultSection } from "../result/result-section.js";
import { type Child, element, titled } from "../shell/dom.js";
import { REASONS } from "./reasons.js";

/** The text as a model gets it, and what the marks in it mean. */
export function scanSections({ text, spans }: ScanAnswer): HTMLElement[] {
  const result = { title: "What the model sees", name: "seen", fileName: "seen.txt", text };
  const code = codeOf(result, (shown) => withMarks(shown, spans));
  const seen = resultSection(result, code);
  return spans.length === 0 ? [seen] : [seen, legendOf(spans)];
}

/** A span is a place in the original, so each handle before it shifts it in what is shown. */
function withMarks(shown: string, spans: readonly HiddenSpan[]): Child[] {
  const children: Child[] = [];
  let [done, shift] = [0, 0];
  for (const span of spans) {
    const at = span.start + shift;
    if (at + span.handle.length > shown.length) break;
    children.push(shown.slice(done, at), markOf(span));
    done = at + span.handle.length;
    shift = done - span.end;
  }
  return [...children, shown.slice(done)];
}

function markOf({ handle, kind, reason }: HiddenSpan): HTMLElement {
  const { tag, meaning } = REASONS[reason];
  const className = `hidden-value by-${reason}`;
  const mark = element("mark", { className, title: `${kind}: ${meaning}` }, handle);
  // The style sheet draws the tag, so that it is no part of a selection.
  mark.dataset.reason = tag;
  return mark;
}

function legendOf(spans: readonly HiddenSpan[]): HTMLElement {
  const rows = Object.entries(REASONS).flatMap(([reason, { tag, meaning }]) => {
    const kinds = new Set(spans.filter((span) => span.reason === reason).map(({ kind }) => kind));
    if (kinds.size === 0) return [];
    const listed = element("span", { className: "quiet" }, [...kinds].join(", "));
    return [
      element("dt", { className: `by-${reason}` }, tag),
      element("dd", {}, `${meaning} `, listed),
    ];
  });
  return titled("Why", element("dl", { id: "reasons" }, ...rows));
}
