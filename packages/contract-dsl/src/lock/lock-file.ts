import type { Contract } from "@factgate/projection";
import { admitsMore, callPhrase, isAboutCalls, isNewCheck } from "./lock-arguments.js";
import { entriesOf, PARSE_SUBJECT } from "./lock-entries.js";

/** One difference between two locks. */
export interface LockChange {
  /** `changed` is the same thing on other terms, which may be wider or narrower. */
  readonly kind: "exposed" | "changed" | "removed";
  readonly contract: string;
  readonly message: string;
}

interface Line {
  readonly text: string;
  readonly contract: string;
  readonly subject: string;
  readonly terms: readonly string[];
}

const HEADER = "# factgate contract lock, format 1";

/** The text of `contracts.lock`: a sorted line for each thing that a contract lets through. */
export function lockOf(contracts: readonly Contract[]): string {
  const lines = contracts.flatMap((contract) => {
    const name = /^[#\s]|\p{Cc}/u.test(contract.name)
      ? JSON.stringify(contract.name)
      : contract.name;
    return entriesOf(contract).map((entry) => [name, ...entry].join("\t"));
  });
  return [HEADER, ...new Set(lines.sort()), ""].join("\n");
}

/** The differences as sentences, with what is newly exposed first. A lock that cannot be read throws. */
export function compareLocks(before: string, after: string): LockChange[] {
  const [old, current] = [linesOf(before), linesOf(after)];
  const removed = new Set(missingFrom(current, old));
  const exposed: LockChange[] = [];
  const changed: LockChange[] = [];
  for (const line of missingFrom(old, current)) {
    const earlier = [...removed].find(
      (one) => one.contract === line.contract && one.subject === line.subject,
    );
    if (earlier) removed.delete(earlier);
    if (earlier) changed.push(changeOf(earlier, line));
    else if (isNewCheck(line.subject)) changed.push(sentenceOf("changed", "now", line));
    else exposed.push(sentenceOf("exposed", "now", line));
  }
  const unparsed = [...removed].filter(({ subject }) => subject === PARSE_SUBJECT);
  const unchecked = [...removed].filter(({ subject }) => isAboutCalls(subject));
  for (const line of [...unparsed, ...unchecked]) removed.delete(line);
  const uncovered = [...removed].filter(isCoverage).map(({ contract, subject }): LockChange => {
    const message = `${contract} no longer applies to ${subject}. Another contract, or the unmatched fallback, may let more of them through.`;
    return { kind: "changed", contract, message };
  });
  const gone = [...removed].filter((line) => !isCoverage(line));
  return [
    ...exposed,
    ...unchecked.map(({ contract, subject, terms }): LockChange => {
      const message = `${contract} no longer ${callPhrase(subject, terms)}, so calls may pass on looser terms.`;
      return { kind: "exposed", contract, message };
    }),
    ...changed.filter(({ kind }) => kind === "exposed"),
    ...changed.filter(({ kind }) => kind !== "exposed"),
    ...unparsed.map(({ contract }): LockChange => {
      const message = `${contract} no longer reads text as data. A field that holds such text now passes whole.`;
      return { kind: "exposed", contract, message };
    }),
    ...uncovered,
    ...gone.map((line) => sentenceOf("removed", "no longer", line)),
  ];
}

function isCoverage({ subject }: Pick<Line, "subject">): boolean {
  return subject.startsWith("replies");
}

function linesOf(lock: string): Line[] {
  const [header, ...texts] = lock
    .split(/\r\n?|\n/)
    .map((text) => text.trim())
    .filter(Boolean);
  if (header !== HEADER) {
    const message = "This is no lock of format 1. It is damaged, or from a later release.";
    throw Object.assign(new Error(message), { code: "invalid_lock" });
  }
  return texts.map((text) => {
    const [contract = "", subject = "", ...terms] = text.split("\t");
    return { text, contract, subject, terms };
  });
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
  const verb = isCoverage({ subject }) ? "applies to" : "lets through the";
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
