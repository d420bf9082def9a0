// What a terminal or a tool puts around the lines of a file.
import { type Rewriting, rewrite } from "./rewrite.js";

/** Taken out of a text if `when` is found in it. */
interface Decoration {
  readonly when: RegExp;
  readonly pattern: RegExp;
}

const FILE = String.raw`(?:[\w.-]{0,80}/[\w./-]{1,200}|[\w.-]{0,80}\.(?:env|ya?ml|toml|ini|[ct]sv|json|txt|conf|cfg|properties|xml|md|log|sql|py|[jt]s)(?:\.\w{1,20})?)`;
const GREP = new RegExp(String.raw`^${FILE}(?::\d+:|-\d+-|:(?! \S|\s*$))`, "gm");

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: a colour code starts with one
const DECORATIONS: readonly Decoration[] = [
  { when: /[\x1b\ufeff]/, pattern: /\x1b\[[\d;?]{0,40}[A-Za-z]|\ufeff/g },
  // Line numbers. Without padding they could be a table's ids, unless the first line has one too.
  { when: /^ *\d+→|^ +\d+\t/m, pattern: /^ *\d+[→\t]/gm },
  { when: /^ *\d+(?:\t|\| ?|:(?!\d\d)|-(?!\d))/, pattern: /^ *\d+(?:\t|\| ?|[:-])/gm },
  { when: new RegExp(GREP.source, "m"), pattern: GREP },
  { when: /^@@ |^diff --git /m, pattern: /^(?:@@[^@\n]*@@ ?|[-+ ])/gm },
];
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: see above

/** The text without colours, line numbers, the file names of `grep` and the signs of a diff. */
export function undecorated(text: string): Rewriting {
  let plain: Rewriting = { text, locate: (range) => range };
  for (const { when, pattern } of DECORATIONS) {
    if (!when.test(plain.text)) continue;
    const outer = plain;
    const inner = rewrite(outer.text, pattern, () => "");
    plain = { text: inner.text, locate: (range) => outer.locate(inner.locate(range)) };
  }
  return plain;
}
