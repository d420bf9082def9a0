import { KnownTexts } from "@factgate/detect";
import { isWholeToken } from "@factgate/grounding/internal";
import type { HandleTable } from "../handles/handle-table.js";
import { type KnownText, MIN_HIDDEN_LENGTH } from "../handles/known-texts.js";
import { textsIn } from "../json-copy.js";
import { findHandles, replaceHandles } from "./find-handles.js";

/**
 * The values that were put back in a call, which its reply may echo: even short ones, and as part of
 * a word where the model joined the handle to a word or to another handle.
 */
export function echoesOf(written: unknown, table: HandleTable): KnownTexts<KnownText>[] {
  const alone = new KnownTexts<KnownText>();
  const joined = new KnownTexts<KnownText>({ needsGap: false });
  for (const text of textsIn(written)) {
    const found = findHandles(text, table);
    // What a value runs into shows only in the text that the tool got.
    const sent = replaceHandles(text, found, ({ spelling }) => spelling);
    let shift = 0;
    for (const { start, end, handle: owner } of found) {
      if (!owner) continue;
      const { value, spelling } = owner;
      const sentStart = start + shift;
      shift += spelling.length - (end - start);
      if (typeof value === "object" || String(value).length < MIN_HIDDEN_LENGTH) continue;
      const index = isWholeToken(sent, sentStart, sentStart + spelling.length) ? alone : joined;
      index.set(String(value), { value, owner });
    }
  }
  return [alone, joined].filter(({ size }) => size > 0);
}
