import { admitsMore, callPhrase, isAboutCalls, isNewCheck } from "./lock-arguments.js";
import { PARSE_SUBJECT } from "./lock-entries.js";
import { type Line, linesOf } from "./lock-file.js";

/** One difference between two locks. */
export interface LockChange {
  /** `changed` is the same thing on other terms, which may be wider or narrower. */
  readonly kind: "exposed" | "changed" | "removed";
  readonly contract: string;
  readonly message: string;
}

/**
 * The differences as sentences, with what is newly exposed first. A lock that cannot be read throws.
 *
 * @example
 * const before = lockOf([defineContract({ schema: "user", include: ["id"] })]);
 * const after = lockOf([defineContract({ schema: "user", include: ["id", "city"] })]);
 * compareLocks(before, after)[0]?.message; // "user now lets through the field city."
 */
export function compareLocks(before: string, after: string): LockChange[] {
  const old = linesOf(before);
  const current = linesOf(after);
  const removed = new Set(missingFrom(current, old));
  const exposed: LockChange[] = [];
  const changed: LockChange[] = [];
  for (const line of missingFrom(old, current)) {
    const earlier = [...removed].find(
      (one) => one.contract === line.contract && one.subject === line.subject,
    );
    if (earlier) {
      removed.delete(earlier);
      changed.push(changeOf(earlier, line));
    } else if (isNewCheck(line.subject)) {
      changed.push(sentenceOf("changed", "now", line));
    } else {
      exposed.push(sentenceOf("exposed", "now", line));
    }
  }

  const unchecked = [...removed].filter(({ subject }) => isAboutCalls(subject));
  const unparsed = [...removed].filter(({ subject }) => subject === PARSE_SUBJECT);
  const uncovered = [...removed].filter(({ subject }) => isCoverage(subject));
  for (const line of [...unchecked, ...unparsed, ...uncovered]) removed.delete(line);
  return [
    ...exposed,
    ...unchecked.map(lostCheck),
    ...changed.filter(({ kind }) => kind === "exposed"),
    ...changed.filter(({ kind }) => kind !== "exposed"),
    ...unparsed.map(lostParse),
    ...uncovered.map(lostCoverage),
    ...[...removed].map((line) => sentenceOf("removed", "no longer", line)),
  ];
}

function lostCheck({ contract, subject, terms }: Line): LockChange {
  const message = `${contract} no longer ${callPhrase(subject, terms)}, so calls may pass on looser terms.`;
  return { kind: "exposed", contract, message };
}

function lostParse({ contract }: Line): LockChange {
  const message = `${contract} no longer reads text as data. A field that holds such text now passes whole.`;
  return { kind: "exposed", contract, message };
}

function lostCoverage({ contract, subject }: Line): LockChange {
  const message = `${contract} no longer applies to ${subject}. Another contract, or the unmatched fallback, may let more of them through.`;
  return { kind: "changed", contract, message };
}

function isCoverage(subject: string): boolean {
  return subject.startsWith("replies");
}

function missingFrom(lines: readonly Line[], others: readonly Line[]): Line[] {
  const known = new Set(lines.map(({ text }) => text));
  return others.filter(({ text }) => !known.has(text));
}

function sentenceOf(
  kind: LockChange["kind"],
  when: string,
  { contract, subject, terms }: Line,
): LockChange {
  return { kind, contract, message: `${contract} ${when} ${phraseOf(subject, terms)}.` };
}

function phraseOf(subject: string, terms: readonly string[]): string {
  if (isAboutCalls(subject)) return callPhrase(subject, terms);
  const verb = isCoverage(subject) ? "applies to" : "lets through the";
  return `${verb} ${[subject, ...terms].join(", ")}`;
}

/** Terms whose loss, or whose gain, can only let more through. */
const GUARDING = /^(?:hidden as |masked by the contract$|if one short line$)/;
const OPENING = /^(?:totalled as |readable past its limits$)/;

function changeOf(before: Line, { contract, subject, terms }: Line): LockChange {
  const lost = before.terms.filter((term) => !terms.includes(term));
  const gained = terms.filter((term) => !before.terms.includes(term));
  const differences = [
    ...lost.map((term) => `no longer "${term}"`),
    ...gained.map((term) => `now "${term}"`),
  ];
  const guards = (some: readonly string[]) => some.filter((term) => GUARDING.test(term)).length;
  const isLooser = isAboutCalls(subject)
    ? admitsMore(before.terms, terms)
    : guards(lost) > guards(gained) || gained.some((term) => OPENING.test(term));
  return {
    kind: isLooser ? "exposed" : "changed",
    contract,
    message: `${contract} ${phraseOf(subject, [])} on ${isLooser ? "looser" : "other"} terms: ${differences.join(", ")}.`,
  };
}
