import type { Span } from "@factgate/detect";
import { ConversationError } from "../errors.js";
import { isKind } from "../handles/handle.js";
import type { Recognized, Recognizer } from "./hiding-options.js";

/** What the app's own recognisers found, by text. */
export type Recognitions = ReadonlyMap<string, readonly Span[]>;

export async function recognize(
  recognizers: readonly Recognizer[],
  texts: Iterable<string>,
): Promise<Recognitions> {
  if (recognizers.length === 0) return new Map();
  async function inText(text: string): Promise<[string, Span[]]> {
    const found = await Promise.all(recognizers.map(async (recognizer) => recognizer(text)));
    return [text, found.flat().map((one) => spanOf(text, one))];
  }
  try {
    return new Map(await Promise.all(Array.from(texts, inText)));
  } catch {
    // Its own error may quote the text.
    const message = "A recogniser failed, or gave a span without a valid place and kind.";
    throw new ConversationError("recognizer_failed", message);
  }
}

function spanOf(text: string, { start, end, kind }: Recognized): Span {
  const isInside = [start, end].every(Number.isInteger) && start >= 0 && end <= text.length;
  if (!isInside || start >= end || !isKind(kind)) throw new RangeError("The span is not valid.");
  return { start, end, kind, value: text.slice(start, end), reason: "recognizer" };
}
