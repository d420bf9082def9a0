import { gapIn } from "@factgate/compact/internal";
import { HANDLE } from "@factgate/detect/internal";
import type { JsonObject } from "@factgate/path";
import type { ModelView } from "@factgate/projection";
import { type Encode, fence, fenceData, largest, TEXT_KEY } from "@factgate/projection/internal";

/** Something that was cut, and how to read on. */
export type More = {
  ref: string;
  label: string;
  /** In rows, or in characters of a text. It counts all that has been shown so far. */
  shown: number;
  total: number;
};

/** What a model is shown. A key is present only if it has something to say. */
export type View = ModelView & { more?: More[] };

/** A view, and the same as text for a prompt. */
export interface Answer {
  text: string;
  view: View;
}

export interface Style {
  readonly budget: number;
  readonly encode: Encode | undefined;
}

/** The budget where nobody would run `read_more`: nothing is cut for size, and no view has a ref. */
export const NO_BUDGET = 2 ** 40;

const HANDLE_NOTE =
  "Marks such as [kind~id] are handles for hidden values. Copy one exactly into a call to use its value. They work only in these tools.";

/** The fact `text` stands unescaped in a fence of its own, so that a file can be edited as it is. */
export function answerOf(bare: View, { encode }: Pick<Style, "encode">): Answer {
  const text = write(bare, encode);
  const notes = handleNotesFor(text);
  if (notes.length === 0) return { text, view: bare };
  const view = { ...bare, notes: [...(bare.notes ?? []), ...notes] };
  return { text: write(view, encode), view };
}

/** The note that explains handles, if the text has any. */
export function handleNotesFor(text: string): string[] {
  return text.includes("~") && HANDLE.test(text) ? [HANDLE_NOTE] : [];
}

/** As much of an error as fits the budget. It is always JSON, since `encode` may be what failed. */
export function errorAnswer(
  { error, notes }: { error: string; notes?: string[] },
  { budget }: Style,
): Answer {
  const within = (length: number): Answer => {
    const { from } = gapIn(error, length, "first");
    const shown = from === error.length ? error : `${error.slice(0, from)}…`;
    return answerOf({ error: shown, ...(notes && { notes }) }, { encode: undefined });
  };
  return within(largest(error.length, (length) => within(length).text.length <= budget) ?? 0);
}

function write(view: View, encode: Encode | undefined): string {
  const text = view.display?.[TEXT_KEY];
  if (typeof text !== "string") return fenceData(view, encode);
  const { display: { [TEXT_KEY]: _, ...others } = {}, ...rest } = view;
  const data: JsonObject = { ...rest, ...(Object.keys(others).length > 0 && { display: others }) };
  const fencedText = fence(text, TEXT_KEY);
  return Object.keys(data).length === 0 ? fencedText : `${fenceData(data, encode)}\n${fencedText}`;
}
