import type { KnownValues } from "@factgate/detect";
import { isWholeToken } from "@factgate/grounding/internal";
import { findHandles, replaceHandles } from "../arguments/find-handles.js";
import { createKnownValues, type Hidden } from "../handles/handle.js";
import type { HandleTable } from "../handles/handle-table.js";
import { textsIn } from "../json-copy.js";

/** A shorter value is too often something else, even just after it was sent. */
export const MIN_ECHO_LENGTH = 3;

export interface Echoes {
  readonly values: KnownValues<Hidden>;
  /** Whether the tool got this text, in an argument that had a handle. */
  readonly wasSent: (text: string) => boolean;
}

/**
 * The values that were put back in a call, which its reply may echo: even short ones, and as part of
 * a word where the model joined the handle to a word or to another handle.
 */
export function echoesOf(written: unknown, table: HandleTable): Echoes {
  const sentTexts: string[] = [];
  const echoes = createKnownValues();
  for (const text of textsIn(written)) {
    const found = findHandles(text, table);
    // What a value runs into shows only in the text that the tool got.
    const sent = replaceHandles(text, found, ({ spelling }) => spelling);
    if (found.length > 0) sentTexts.push(sent);
    let shift = 0;
    for (const { start, end, handle } of found) {
      if (!handle) continue;
      const { length } = handle.spelling;
      const isAlone = isWholeToken(sent, start + shift, start + shift + length);
      shift += length - (end - start);
      if (length >= MIN_ECHO_LENGTH) echoes.learn(handle, isAlone ? "word" : "inside");
    }
  }
  const all = sentTexts.join("\n");
  return { values: echoes, wasSent: (text) => all.includes(text) };
}
