import { SECRET } from "@factgate/detect/internal";
import { givenAs, isSecret } from "../arguments/plain-handles.js";
import { mapJson } from "../json-copy.js";
import type { Revealing } from "../text/reveal-text.js";
import { revealText } from "../text/revealer.js";
import type { Handle } from "./handle.js";
import type { HandleTable } from "./handle-table.js";

/** Which handles to put back. `isGiven` says that the user or the app gave the value, and not only a tool. */
export type Kinds =
  | readonly string[]
  | "any"
  | ((handle: { readonly kind: string; readonly isGiven: boolean }) => boolean);

/** A copy with handles put back. A string that is one handle becomes the value, with its type. */
export function reveal(table: HandleTable, value: unknown, kinds: Kinds): unknown {
  const revealing = revealingOf(table, kinds);
  const inText = (text: string) => revealText(text, revealing);
  return mapJson(value, {
    key: inText,
    text: (text) => structuredClone(revealing.valueFor(text)) ?? inText(text),
  });
}

export function revealingOf(table: HandleTable, kinds: Kinds): Revealing {
  table.refresh();
  function isWanted(handle: Handle): boolean {
    const kind = isSecret(handle, table) ? SECRET : handle.kind;
    if (typeof kinds === "function")
      return kinds({ kind, isGiven: givenAs(handle, table) !== undefined });
    // A lone kind from untyped code must not be searched as text.
    return kinds === "any" || [kinds].flat().includes(kind);
  }
  return {
    valueFor(printed) {
      const handle = table.printedAs(printed);
      return handle && isWanted(handle) ? handle.value : undefined;
    },
    findKnown: (text) => table.known.find(text),
  };
}
