import type { KnownValues } from "@factgate/detect";
import { createKnownValues, type Handle, type Hidden, printHandle } from "../handles/handle.js";
import { mapJson } from "../json-copy.js";
import type { Memory } from "../memory.js";
import { createConcealer, type HandleConcealer } from "./concealer.js";
import { MIN_ECHO_LENGTH } from "./echoes.js";
import { findKnown } from "./finder.js";

/** Hides what is known by now, and looks for nothing new. */
export function knownConcealer(
  memory: Memory,
  indexes: readonly KnownValues<Hidden>[] = [memory.handles.known, memory.settings.detector.known],
): HandleConcealer {
  return createConcealer(memory, (text) => findKnown(indexes, text, "pattern"));
}

/** The reverse of `reveal`. */
export function conceal(memory: Memory, value: unknown): unknown {
  memory.handles.refresh();
  return concealWith(memory, knownConcealer(memory), value, () => true);
}

/** A copy of a call's arguments, in which any value that this tool was ever given counts as put back. */
export function concealSent(memory: Memory, toolId: string, given: unknown): unknown {
  const sent = createKnownValues();
  for (const handle of memory.handles.sentTo(toolId)) {
    if (handle.spelling.length >= MIN_ECHO_LENGTH) sent.learn(handle, "inside");
  }
  const wasSent = ({ sentTo }: Handle): boolean => sentTo.includes(toolId);
  return concealWith(memory, knownConcealer(memory, [sent]), given, wasSent);
}

function concealWith(
  memory: Memory,
  concealer: HandleConcealer,
  value: unknown,
  counts: (handle: Handle) => boolean,
): unknown {
  const inText = (text: string): string => concealer.text(text, false);
  const concealed = mapJson(value, {
    key: inText,
    text: inText,
    whole(inner) {
      const handle = memory.handles
        .withValue(inner)
        .find((one) => isDistinctive(one) && counts(one));
      return handle && printHandle(handle);
    },
  });
  concealer.handles.keep(JSON.stringify(concealed) ?? "");
  return concealed;
}

/** A 5 or a `true` in a history is seldom the one that was hidden. */
function isDistinctive({ value, spelling }: Handle): boolean {
  if (typeof value === "number") return spelling.length >= MIN_ECHO_LENGTH;
  return typeof value !== "boolean" && spelling.trim() !== "";
}
