import { fold } from "@factgate/detect/internal";
import { isOrdinaryWord } from "@factgate/detect/people";
import { isWholeToken } from "@factgate/grounding/internal";
import { textsIn } from "../json-copy.js";

const WORD = /\w+/g;

/**
 * Says whether a call's arguments hold a text as a whole token, in any case of letters. But the
 * word `will` there says nothing of the name `Will`.
 */
export function createWrittenTest(written: unknown): (text: string) => boolean {
  const all = textsIn(written).join("\n");
  if (all === "") return () => false;
  const [hasAsItIs, hasFolded] = [createTokenTest(() => all), createTokenTest(() => fold(all))];
  return (text) => {
    const folded = fold(text);
    return hasAsItIs(text) || (hasFolded(folded) && !isOrdinaryWord(folded));
  };
}

/** The text is read once, on first use. */
function createTokenTest(read: () => string): (text: string) => boolean {
  let index: { all: string; places: Map<string, number[]> } | undefined;
  return (text) => {
    index ??= indexOf(read());
    const { all, places } = index;
    const words = Array.from(text.matchAll(WORD), ({ 0: word, index: offset }) => ({
      offset,
      starts: places.get(word) ?? [],
    }));
    if (words.length === 0) return text !== "" && all.includes(text);
    const { offset, starts } = words.reduce((one, other) =>
      other.starts.length < one.starts.length ? other : one,
    );
    return starts.some(
      (at) =>
        at >= offset &&
        all.startsWith(text, at - offset) &&
        isWholeToken(all, at - offset, at - offset + text.length),
    );
  };
}

function indexOf(all: string): { all: string; places: Map<string, number[]> } {
  const places = new Map<string, number[]>();
  for (const { 0: word, index } of all.matchAll(WORD)) {
    const known = places.get(word);
    if (known) known.push(index);
    else places.set(word, [index]);
  }
  return { all, places };
}
