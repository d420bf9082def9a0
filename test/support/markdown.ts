const BLOCK = /^(?<fence>`{3,})(?<language>[\w ]*)\n(?<body>.*?)^\k<fence>$/gms;

/** The fenced blocks of a page. One that follows "Save this as `name`:" has that `file`. */
export function blocksOf(text) {
  return Array.from(text.matchAll(BLOCK), ({ 0: whole, groups, index }) => ({
    ...groups,
    line: text.slice(0, index).split("\n").length,
    file: text.slice(0, index).match(/ave\sthis\sas\s`([^`]+)`:\n\n$/)?.[1],
    isFollowedByOutput: text.startsWith("\n\n```text\n", index + whole.length),
  }));
}

/** What can follow `#` in a link to a page: its headings, spelt as GitHub does. */
export function anchorsOf(text) {
  return Array.from(text.replace(BLOCK, "").matchAll(/^#+ (.*)$/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

/** The commands of a `console` block, each with what it prints. */
export function stepsOf(body) {
  return body
    .split(/^\$ /m)
    .slice(1)
    .map((step) => {
      const [, command, output] = step.match(/^(.*?[^\\])\n(.*)$/s);
      return { command, output };
    });
}

/** Handles are random, so they are numbered in the order in which they appear. */
export function comparable(output) {
  const handles = [...new Set(output.match(/~\w{6}\b/g))];
  return output.replace(/~\w{6}\b/g, (handle) => `~${handles.indexOf(handle)}`).trimEnd();
}
