/** A terminal's code for a colour or a cleared line, also as JSON writes it. */
export const COLOUR = String.raw`(?:\x1b|\\u001b)\[[\d;]{0,30}[mK]`;

const LONGEST = 40;
const AT_START = new RegExp(`^${COLOUR}`);
const AT_END = new RegExp(`${COLOUR}$`);

export function isColour(written: string): boolean {
  return AT_START.test(written);
}

/** The length of the code that ends at this place, or 0. */
export function colourBefore(text: string, at: number): number {
  if (!"mK".includes(text[at - 1] ?? " ")) return 0;
  return AT_END.exec(text.slice(Math.max(0, at - LONGEST), at))?.[0].length ?? 0;
}

/** A place, moved back over the codes before it. */
export function beforeColours(text: string, at: number): number {
  let place = at;
  while (colourBefore(text, place) > 0) place -= colourBefore(text, place);
  return place;
}
