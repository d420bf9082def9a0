import { CST, Lexer } from "yaml";

const MAX_BYTES = 4 * 1024 * 1024;
/** The library needs some 500 bytes for each token, so a bound on size alone would not fit 1 GB. */
const MAX_TOKENS = 1_000_000;
const WHITE_SPACE = /^(?:[ \t]*|\r?\n)$/;
const LEXER_MARKS = new Set<string>([CST.DOCUMENT, CST.FLOW_END, CST.SCALAR]);

/** The limit that a YAML text is over, in words, if there is one. */
export function yamlLimitPassedBy(text: string): string | undefined {
  if (text.length <= MAX_TOKENS) return undefined;
  if (text.length > MAX_BYTES || new TextEncoder().encode(text).length > MAX_BYTES) return "4 MiB";
  let tokens = 0;
  for (const lexeme of new Lexer().lex(text)) {
    if (LEXER_MARKS.has(lexeme) || WHITE_SPACE.test(lexeme)) continue;
    if (++tokens > MAX_TOKENS) return "1 million keys, values and marks";
  }
  return undefined;
}
