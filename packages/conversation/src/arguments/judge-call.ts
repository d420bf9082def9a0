import { SECRET } from "@factgate/detect/internal";
import type { EvidenceIndex } from "@factgate/grounding/internal";
import type { Violation } from "@factgate/path/internal";
import type { ArgumentRule } from "@factgate/projection";
import { type Candidates, hasContract, meetsMatchArguments } from "@factgate/projection/internal";
import { type Handle, printHandle, spellingOf } from "../handles/handle.js";
import type { HandleTable } from "../handles/handle-table.js";
import { mapJson } from "../json-copy.js";
import { fileOf } from "../source.js";
import { findHandles, replaceHandles } from "./find-handles.js";
import { goesBack, waysBack } from "./goes-back.js";
import { givenAs, isPlain } from "./plain-handles.js";
import { surveyArguments, type Use } from "./survey.js";

/** A call that a model asks for, and what is known of its tool. */
export interface AskedCall {
  readonly server: string;
  readonly arguments: unknown;
  readonly candidates: Candidates;
  readonly isTrusted: boolean;
  /** The names of the arguments that the tool declares, where those are known. */
  readonly declared: readonly string[] | undefined;
}

export interface Verdict {
  readonly violations: Violation[];
  /** The arguments with handles put back. Only a call without violations may be given them. */
  readonly resolved: unknown;
  /** The handles that were put back. */
  readonly handles: readonly Handle[];
}

const UNKNOWN =
  "This is no handle of this conversation. Call the tool that gave it again, and copy the new one exactly.";
const IN_KEY = "A handle cannot be part of a key.";
const UNLISTED = "A call that uses a handle may not have this argument. Leave it out.";

/** Holds a call to its contract's `arguments`, or to the rules for tools without a contract. */
export function judgeCall(call: AskedCall, table: HandleTable, evidence: EvidenceIndex): Verdict {
  const rules = rulesFor(call);
  const { uses, unlisted } = surveyArguments(call.arguments, rules, table);
  const resolved = uses.length > 0 ? putBack(call.arguments, table) : call.arguments;
  const guarded = uses.filter(
    ({ handle, isInKey }) => !handle || isInKey || !isPlain(handle, table),
  );
  const faults = guarded.map((use) => faultOf(use, call, resolved, table));
  const violations = faults.filter((fault) => fault !== undefined);

  if (hasContract(call.candidates) && violations.length < guarded.length) {
    const refused = new Set(violations.map(({ path }) => path));
    const others = unlisted.filter((path) => !refused.has(path));
    violations.push(
      ...others.map((path) => ({ path, rule: "unlisted_argument", message: UNLISTED })),
    );
  }
  const ungrounded = ungroundedIn(call.arguments, rules, table, evidence);
  return {
    violations: distinct([...violations, ...ungrounded]),
    resolved,
    handles: uses.flatMap(({ handle }) => handle ?? []),
  };
}

/** Which variant takes over may depend on the reply, so the rules of each that could are held to. */
function rulesFor({ candidates: { own, variants }, arguments: given }: AskedCall): ArgumentRule[] {
  const possible = variants.filter((variant) => meetsMatchArguments(variant, given ?? {}));
  return [own, ...possible].flatMap((contract) => contract?.arguments ?? []);
}

function faultOf(
  { pointer: path, handle, rules, isInKey }: Use,
  call: AskedCall,
  resolved: unknown,
  table: HandleTable,
): Violation | undefined {
  if (!handle) return { path, rule: "unknown_handle", message: UNKNOWN };
  const isAllowed = hasContract(call.candidates)
    ? rules.some(({ accepts }) => accepts.includes(handle.kind) || accepts.includes("any"))
    : (call.isTrusted && handle.kind !== SECRET) ||
      goesBack(handle, { ...call, arguments: resolved });
  const isFiled = givenAs(handle, table) !== undefined && fileOf(resolved) !== undefined;
  if ((isAllowed || isFiled) && !isInKey) return undefined;
  return { path, rule: "handle_not_allowed", message: isInKey ? IN_KEY : whereItMayGo(handle) };
}

function whereItMayGo(handle: Handle): string {
  const { kind } = handle;
  if (kind === SECRET && waysBack(handle).some(({ file }) => file)) {
    return "This secret can only be written back to the file that it was read from, with the same arguments.";
  }
  return `A handle of the kind ${kind} is not accepted here. Make the call without it.`;
}

/** A string that is one handle becomes the value, with its type. One inside text becomes what it replaced. */
function putBack(given: unknown, table: HandleTable): unknown {
  return mapJson(given, {
    text(text) {
      const found = findHandles(text, table);
      const [first] = found;
      if (first?.handle && first.end - first.start === text.length) {
        return structuredClone(first.handle.value);
      }
      return replaceHandles(text, found, ({ spelling }) => spelling);
    },
  });
}

/** A hidden value grounds only its handle, but a plain one is also grounded as the user gave it, and as text. */
function ungroundedIn(
  given: unknown,
  rules: readonly ArgumentRule[],
  table: HandleTable,
  evidence: EvidenceIndex,
): Violation[] {
  const seenIn = rules.flatMap(({ path, seenIn: sources }) =>
    sources ? [[path, sources] as const] : [],
  );
  if (seenIn.length === 0) return [];
  const ground = (textOf: (handle: Handle) => string): Violation[] => {
    const text = (one: string): string =>
      replaceHandles(one, findHandles(one, table), (handle) =>
        isPlain(handle, table) ? textOf(handle) : printHandle(handle),
      );
    return evidence.ground(mapJson(given, { text }), { seenIn }).violations;
  };
  const others = [
    (handle: Handle) => printHandle(givenAs(handle, table) ?? handle),
    (handle: Handle) => spellingOf(handle.value),
  ];
  return others.reduce((violations, textOf) => {
    const paths = new Set(violations.length > 0 ? ground(textOf).map(({ path }) => path) : []);
    return violations.filter(({ path }) => paths.has(path));
  }, ground(printHandle));
}

function distinct(violations: readonly Violation[]): Violation[] {
  return [...new Map(violations.map((one) => [`${one.rule} ${one.path}`, one])).values()];
}
