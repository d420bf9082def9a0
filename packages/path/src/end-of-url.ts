/**
 * Where a URL in prose ends: at a character that `ends` it, or at a closing bracket that it did not
 * open. `bracketPairs` is written as in `()[]`.
 */
export function endOfUrl(text: string, start: number, ends: RegExp, bracketPairs: string): number {
  const depths: number[] = [];
  for (let at = start; at < text.length; at++) {
    const character = text.charAt(at);
    if (ends.test(character)) return at;
    const bracket = bracketPairs.indexOf(character);
    if (bracket === -1) continue;

    const pair = Math.floor(bracket / 2);
    const depth = (depths[pair] ?? 0) + (bracket % 2 === 0 ? 1 : -1);
    if (depth < 0) return at;
    depths[pair] = depth;
    // A Markdown link follows at once, as in `https://a.com/b[1](https://c.com)`.
    if (character === "]" && text[at + 1] === "(") return at + 1;
  }
  return text.length;
}
