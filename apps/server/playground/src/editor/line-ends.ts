// CodeMirror holds lines without their ends, but a model would get a text with the ends that it has.

/** Whether `edited` is all of `given`, and nothing else. */
export function isWholly(given: string, edited: string): boolean {
  return given.replace(/\r\n?/g, "\n") === edited;
}

/** The editor's text with the line ends of `given`, from which it came: all of them, until an edit. */
export function withLineEndsOf(given: string, edited: string): string {
  if (isWholly(given, edited)) return given;
  const isCrlf = /\r?\n/.exec(given)?.[0] === "\r\n";
  return isCrlf ? edited.replaceAll("\n", "\r\n") : edited;
}

/** Turns offsets in a text, asked for in rising order, into the editor's, where CRLF counts as one. */
export function editorOffsets(text: string): (offset: number) => number {
  let [passed, next] = [0, text.indexOf("\r\n")];
  return (offset) => {
    while (next !== -1 && next < offset)
      [passed, next] = [passed + 1, text.indexOf("\r\n", next + 2)];
    return offset - passed;
  };
}
