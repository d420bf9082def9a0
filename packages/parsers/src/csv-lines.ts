/** The lines of a CSV, however they end. A line break inside a quoted cell stays as it is. */
export function splitCsvLines(text: string, delimiters: string): string[] {
  const isEdge = (at: number) => `${delimiters}\r\n`.includes(text.charAt(at));
  const marks = /"|\r\n?|\n/g;
  const lines: string[] = [];
  let start = 0;
  for (let mark = marks.exec(text); mark; mark = marks.exec(text)) {
    if (mark[0] !== '"') {
      lines.push(text.slice(start, mark.index));
      start = marks.lastIndex;
    } else if (isEdge(mark.index - 1)) {
      const end = endOfQuoted(text, mark.index);
      if (end !== undefined && isEdge(end)) marks.lastIndex = end;
    }
  }
  lines.push(text.slice(start));
  return lines;
}

function endOfQuoted(text: string, start: number): number | undefined {
  let quote = text.indexOf('"', start + 1);
  while (quote !== -1 && text[quote + 1] === '"') quote = text.indexOf('"', quote + 2);
  return quote === -1 ? undefined : quote + 1;
}
