import type { Range } from "@factgate/detect";

export interface Word extends Range {
  readonly command: Command;
}

export interface Heredoc extends Range {
  readonly delimiter: string;
  readonly isQuoted: boolean;
  readonly stripsTabs: boolean;
  readonly command: Command;
}

/** One program with its arguments. */
export interface Command {
  readonly words: string[];
  /** The files after `<`. */
  readonly inputs: string[];
  /** The files after `>` and `>>`. */
  readonly outputs: string[];
  pipesTo?: Command;
}

export interface Script {
  readonly commands: Command[];
  readonly words: Word[];
  readonly heredocs: Heredoc[];
  /** It was read to its end, and has no variable and no subshell. */
  isLiteral: boolean;
}

const VARIABLE = String.raw`\$\{\w+\}|\$(?![({[])`;
const DOUBLE_QUOTED = String.raw`"(?:[^"\\$\x60]|\\.|${VARIABLE})*"`;
const WORD = String.raw`(?:[^ \t\n'"\\$\x60;&|<>()]|\\.|'[^']*'|${DOUBLE_QUOTED}|(?!\$['"])(?:${VARIABLE}))+`;
const TOKEN = new RegExp(
  [
    String.raw`(?<blank>[ \t]+|\\\n|#[^\n]*|2>&1|2> ?/dev/null(?![^\s;&|]))`,
    String.raw`(?<redirect>(?:\d|&)?(?:<<<|<<-?|>>|[<>]&?))`,
    String.raw`(?<separator>&&|\|\||[;&|\n)]|\((?!\())`,
    `(?<word>${WORD})(?![^ \\t\\n;&|<>()])`,
  ].join("|"),
  "gsy",
);
const QUOTING = /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)/gs;

/**
 * Reads a POSIX shell script up to the first thing that has quoting rules of its own, such as `$(`.
 * Nothing is known of the rest.
 */
export function readScript(text: string): Script {
  let command = newCommand();
  const script: Script = { commands: [command], words: [], heredocs: [], isLiteral: true };
  const waiting: Omit<Heredoc, keyof Range>[] = [];
  let redirect: string | undefined;
  let at = 0;

  function takeWord(written: string, start: number): void {
    const word = unquote(written);
    script.words.push({ start, end: at, command });
    if (hasVariable(written)) script.isLiteral = false;
    if (redirect === undefined) command.words.push(word);
    else if (redirect === "<") command.inputs.push(word);
    else if (/^1?>>?$/.test(redirect)) command.outputs.push(word);
    else if (/^<<-?$/.test(redirect)) {
      const stripsTabs = redirect === "<<-";
      waiting.push({ delimiter: word, isQuoted: word !== written, stripsTabs, command });
    } else if (redirect !== "<<<") script.isLiteral = false;
    redirect = undefined;
  }

  function takeHeredocs(): void {
    for (const opened of waiting.splice(0)) {
      const { end, next } = endOfHeredoc(text, at, opened);
      script.heredocs.push({ ...opened, start: at, end });
      if (!opened.isQuoted && /[$`]|\\\n/.test(text.slice(at, end))) script.isLiteral = false;
      at = next;
    }
  }

  function takeSeparator(separator: string): void {
    if (separator === "\n") takeHeredocs();
    if (separator === "(" || separator === ")") script.isLiteral = false;
    if (separator === "\n" && command.words.length + command.outputs.length === 0) return;
    const next = newCommand();
    if (separator === "|") command.pipesTo = next;
    script.commands.push(next);
    command = next;
  }

  while (at < text.length) {
    const start = at;
    TOKEN.lastIndex = start;
    const token = TOKEN.exec(text)?.groups;
    if (!token) return { ...script, isLiteral: false };
    at = TOKEN.lastIndex;
    if (token.word) takeWord(token.word, start);
    else if (token.separator) takeSeparator(token.separator);
    else if (token.redirect) redirect = token.redirect;
  }
  return script;
}

/** Where the body of a heredoc ends, and where the script goes on. */
export function endOfHeredoc(
  text: string,
  start: number,
  { delimiter, stripsTabs }: Pick<Heredoc, "delimiter" | "stripsTabs">,
): { end: number; next: number } {
  let end = start;
  while (end < text.length) {
    const lineBreak = text.indexOf("\n", end);
    const line = text.slice(end, lineBreak === -1 ? undefined : lineBreak);
    const next = end + line.length + 1;
    if ((stripsTabs ? line.replace(/^\t+/, "") : line) === delimiter) return { end, next };
    end = next;
  }
  return { end: text.length, next: text.length };
}

function newCommand(): Command {
  return { words: [], inputs: [], outputs: [] };
}

function unquote(word: string): string {
  return word.replace(
    QUOTING,
    (_, single?: string, double?: string, escaped?: string) =>
      single ?? double?.replace(/\\([\\"$`])/g, "$1") ?? escaped ?? "",
  );
}

function hasVariable(word: string): boolean {
  const expanded = word.replace(QUOTING, (_, _single, double = "") => double.replace(/\\./gs, ""));
  return expanded.includes("$");
}
