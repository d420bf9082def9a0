import { mapJson } from "../json-copy.js";
import { createRevealStream, type Revealing, revealText } from "../text/reveal-text.js";
import { type Handle, spellingOf } from "./handle.js";
import type { HandleTable } from "./handle-table.js";

/** Which handles to put back. */
export type Kinds = readonly string[] | "any";

/** A copy with handles put back. A string that is one handle becomes the value, with its type. */
export function reveal(table: HandleTable, value: unknown, kinds: Kinds): unknown {
  const wanted = wantedIn(table, kinds);
  const revealing = revealingOf(table, kinds);
  const inText = (text: string) => revealText(text, revealing);
  return mapJson(value, {
    key: inText,
    text(text) {
      const handle = wanted(text);
      return handle ? structuredClone(handle.value) : inText(text);
    },
  });
}

export function revealStream(table: HandleTable, kinds: Kinds): TransformStream<string, string> {
  return createRevealStream(revealingOf(table, kinds));
}

function revealingOf(table: HandleTable, kinds: Kinds): Revealing {
  const wanted = wantedIn(table, kinds);
  return {
    textOf(printed) {
      const handle = wanted(printed);
      return handle && spellingOf(handle.value);
    },
    findKnown: (text) => table.known.find(text),
  };
}

function wantedIn(table: HandleTable, kinds: Kinds): (printed: string) => Handle | undefined {
  table.refresh();
  // A lone kind from untyped code must not be searched as text.
  const wanted = new Set([kinds].flat());
  return (printed) => {
    const handle = table.printedAs(printed);
    return handle && (kinds === "any" || wanted.has(handle.kind)) ? handle : undefined;
  };
}
