// The lines of a lock for `arguments`, and which changes to them let a tool get more.
import { parsePath } from "@factgate/path";
import type { ArgumentRule, Contract } from "@factgate/projection";
import type { Entry } from "./entry.js";
import { printLockPath, quote, sorted } from "./lock-text.js";

const CHECKED_CALLS = "calls only with checked arguments";
const ARGUMENT = "argument ";
const ACCEPTING = "accepting ";
const SEEN_IN = "seen in ";

export function argumentEntries({ arguments: rules }: Contract): Entry[] {
  return rules ? [[CHECKED_CALLS], ...rules.map(ruleEntry)] : [];
}

function ruleEntry({ path, accepts, seenIn = [] }: ArgumentRule): Entry {
  const sources = seenIn.map((source) =>
    typeof source === "string"
      ? quote(source)
      : `${quote(source.schema)} as ${printLockPath(parsePath(source.fact))}`,
  );
  return [
    ARGUMENT + printLockPath(parsePath(path)),
    ...sorted(accepts.map((kind) => ACCEPTING + kind)),
    ...sorted(sources.map((source) => SEEN_IN + source)),
  ];
}

/** Whether a line is about the calls to a tool rather than its replies. */
export function isAboutCalls(subject: string): boolean {
  return subject === CHECKED_CALLS || subject.startsWith(ARGUMENT);
}

/** What a contract now does, or no longer does, for such a line. */
export function callPhrase(subject: string, terms: readonly string[]): string {
  if (subject === CHECKED_CALLS) return "checks the arguments of its calls";
  return `has a rule for the ${[subject, ...terms].join(", ")}`;
}

/** A new rule can loosen, if only by listing its path. The first check of calls cannot. */
export function isNewCheck(subject: string): boolean {
  return subject === CHECKED_CALLS;
}

/** Whether a rule's new terms admit a call that its old ones refused. */
export function admitsMore(before: readonly string[], after: readonly string[]): boolean {
  const gained = after.filter((term) => !before.includes(term));
  const acceptsMore = gained.some((term) => term.startsWith(ACCEPTING));
  if (acceptsMore && !before.includes(`${ACCEPTING}any`)) return true;

  const oldSources = before.filter(isSource);
  if (oldSources.length === 0) return false;
  const isNarrowed = (term: string) => oldSources.some((old) => term.startsWith(`${old} as `));
  return !after.some(isSource) || !gained.filter(isSource).every(isNarrowed);
}

function isSource(term: string): boolean {
  return term.startsWith(SEEN_IN);
}
