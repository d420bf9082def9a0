/** Every line, however the lines end. */
export function splitLines(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

/** Whether there is only white space. */
export function isBlank(text: string): boolean {
  return !/\S/.test(text);
}

/** The lines that are not blank. */
export function readLines(text: string): string[] {
  return splitLines(text).filter((line) => !isBlank(line));
}
