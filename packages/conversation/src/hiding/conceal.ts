import type { KnownValues } from "@factgate/detect";
import { jsonIn } from "@factgate/path/internal";
import { createKnownValues, type Handle, type Hidden, printHandle } from "../handles/handle.js";
import { mapJson } from "../json-copy.js";
import type { Memory } from "../memory.js";
import { isJsonText } from "../text/revealer.js";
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
  const concealed = concealValue(memory, concealer, value, { masks: false, counts });
  concealer.handles.keep(JSON.stringify(concealed) ?? "");
  return concealed;
}

const JSON_SCALAR = /"[^"\\]*(?:\\.[^"\\]*){0,1000}"|(?<=[:,[]\s?)-?\d[\d.]*/g;

/** A string or number that is all of a hidden value gets its handle, however short, since `reveal` gave it so. */
export function concealValue(
  { handles }: Memory,
  concealer: HandleConcealer,
  value: unknown,
  { masks, counts = () => true }: { masks: boolean; counts?: (handle: Handle) => boolean },
): unknown {
  function handleOf(whole: unknown): string | undefined {
    const handle = handles.withValue(whole).find((one) => isDistinctive(one) && counts(one));
    return handle && printHandle(handle);
  }
  function inText(text: string): string {
    const concealed = concealer.text(text, masks);
    if (!isJsonText(text)) return concealed;
    return concealed.replace(JSON_SCALAR, (scalar) => {
      const handle = handleOf(jsonIn(scalar));
      return handle ? `"${handle}"` : scalar;
    });
  }
  return mapJson(value, {
    key: (key) => concealer.text(key, false),
    text: inText,
    whole: handleOf,
  });
}

/** A 5 or a `true` in a history is seldom the one that was hidden. */
function isDistinctive({ value, spelling }: Handle): boolean {
  if (typeof value === "number") return spelling.length >= MIN_ECHO_LENGTH;
  return typeof value !== "boolean" && spelling.trim() !== "";
}
