import { ESCAPES, inSqlQuotes } from "./escapes.js";
import { around, followsBackslash, type Scanner, type Token, tokensOf } from "./scanner.js";

const TOKEN =
  /'[^']*'|"[^"]*"|`[^`]*`|--[^\n]*|\/\*.*?(?:\*\/|$)|#[^\n'"`]*|\[[^[\]'"`]*|\$\w*\$|\bn?q'/gis;

export const scanSql: Scanner = (text) => {
  const tokens = tokensOf(text, TOKEN);
  const doubt = tokens.find((token) => dividesDialects(token, text))?.start ?? text.length;
  return (place) => {
    const quote = around(tokens, place)?.text[0] ?? "";
    if (followsBackslash(text, place)) return ESCAPES.refused;
    if (/['"`]/.test(quote) && place.start < doubt) return inSqlQuotes(quote);
    return text[place.start - 1] === "-" ? ESCAPES.sqlAfterMinus : ESCAPES.sqlNumber;
  };
};

/** Whether databases disagree on what is in quotes from this token on. */
function dividesDialects({ text: token, end }: Token, text: string): boolean {
  if (/^['"`]/.test(token)) return followsBackslash(text, { start: end - 1, end });
  if (/^[#[]/.test(token)) return /['"`]/.test(text[end] ?? "");
  if (token.startsWith("--")) return /^--\S/.test(token) && /['"`]/.test(token);
  return token.startsWith("/*") ? token.includes("/*", 2) : true;
}
