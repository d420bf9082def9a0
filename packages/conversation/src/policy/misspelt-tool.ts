// Whether a rule's name, which does not fit a tool, was meant for it.
import { isNear, isOtherSpelling } from "./misspelt.js";
import { globOf } from "./tool-rules.js";

const HUMP = /(?<=[a-z\d])(?=[A-Z])/g;
const END_OF_WORD = /(?<=[a-z\d])(?:(?=[A-Z])|(?![a-zA-Z\d]))/g;
const START_ONLY = /^([^*]+)\*$/;

/** A pattern is compared word by word, since `git.*` is not meant for `github.search`. */
export function respells(name: string, id: string): boolean {
  return name.includes("*") ? globOf(wordsOf(name))(wordsOf(id)) : isOtherSpelling(name, id);
}

/** A name may also have a slip of one letter, lack its server, or have one that the tool lacks. */
export function nearlyNames(name: string, id: string): boolean {
  if (!name.includes("*")) {
    return isNear(name, id) || id.endsWith(`.${name}`) || name.endsWith(`.${id}`);
  }
  const ownName = withoutServer(name);
  return (
    respells(name, id) ||
    respells(name, withoutServer(id)) ||
    (/\w/.test(ownName) && !id.includes(".") && respells(ownName, id)) ||
    nearlyStarts(name, id)
  );
}

function nearlyStarts(pattern: string, id: string): boolean {
  const start = START_ONLY.exec(pattern)?.[1];
  if (start === undefined) return false;
  return [...id.matchAll(END_OF_WORD)].some(({ index }) => isNear(start, id.slice(0, index)));
}

function withoutServer(name: string): string {
  return name.slice(name.lastIndexOf(".") + 1);
}

function wordsOf(name: string): string {
  return name.replace(HUMP, "_").replaceAll("-", "_").toLowerCase();
}
