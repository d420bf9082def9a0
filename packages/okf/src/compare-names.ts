/** Orders by code point, as UTF-8 bytes do; `<` on strings goes by UTF-16 unit. */
export function compareNames(a: string, b: string): number {
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return Math.sign((a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1));
}
