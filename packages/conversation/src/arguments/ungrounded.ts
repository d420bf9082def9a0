import type { EvidenceIndex } from "@factgate/grounding/internal";
import type { Violation } from "@factgate/path/internal";
import type { ArgumentRule } from "@factgate/projection";
import { type Handle, printHandle, spellingOf } from "../handles/handle.js";
import type { HandleTable } from "../handles/handle-table.js";
import { mapJson } from "../json-copy.js";
import { findHandles, replaceHandles } from "./find-handles.js";
import { givenAs, isPlain } from "./plain-handles.js";

/** The arguments that were not seen where their rules say, each with its rule's own message if it has one. */
export function ungroundedIn(
  given: unknown,
  rules: readonly ArgumentRule[],
  table: HandleTable,
  evidence: EvidenceIndex,
): Violation[] {
  const messages = new Set([undefined, ...rules.map(({ message }) => message)]);
  return [...messages].flatMap((message) => {
    const alike = rules.filter((rule) => rule.message === message);
    const violations = groundEachWay(given, alike, table, evidence);
    return message === undefined ? violations : violations.map((one) => ({ ...one, message }));
  });
}

/** A hidden value grounds only its handle, but a plain one is also grounded as the user gave it, and as text. */
function groundEachWay(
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
