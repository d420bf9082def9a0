// A reply without a contract, for a door that passes it on in the shape in which it came.
import { Exposed } from "@factgate/compact/internal";
import { HANDLE } from "@factgate/detect/internal";
import { isObject, parseExact, stringifyExact } from "@factgate/path/internal";
import {
  BINARY_MARK,
  caveatNotes,
  type Reception,
  receiveText,
} from "@factgate/projection/internal";
import { handleNotesFor } from "../view.js";
import type { Parts } from "./parts.js";
import { asEvidence, type Shown } from "./show-reply.js";

interface Taking {
  readonly budget: number;
  readonly isError: boolean;
  /** The same reply as one view, for when its parts do not fit. */
  readonly whole: Reception<Shown>;
}

const STRING_OR_BARE_VALUE = /"[^"\\]*(?:\\.[^"\\]*)*"|(?:[\w.+-]|\[\w+~\w+\])+/g;

export function takeParts(parts: Parts, { budget, isError, whole }: Taking): Reception<Shown> {
  if (lengthOf(parts.texts) > budget) return whole;
  const quotedKey = keyOfCopy(parts);
  // Labels count in JSON text as they do in any other, so the data is searched as that.
  const json = parts.data === undefined || quotedKey ? "" : stringifyExact(parts.data);
  if (json.length > budget) return whole;

  const ofTexts = parts.texts.map(receiveText);
  const ofData = receiveText(json);
  return {
    expose: () => together([whole, ofData, ...ofTexts].map(({ expose }) => expose())),
    finish(concealer) {
      const texts = ofTexts.map(({ finish }) => finish(concealer));
      const hiddenJson = ofData.finish(concealer);
      const data = dataIn(quotedKey ? `{${quotedKey}:${texts[0]}}` : hiddenJson);
      const isIntact = parts.data === undefined || data !== undefined;
      const fits = Math.max(lengthOf(texts), hiddenJson.length) <= budget;
      if (!isIntact || !fits) return whole.finish(concealer);
      return showParts({ texts, data }, [...texts, hiddenJson].filter(Boolean).join("\n"), isError);
    },
  };
}

/** The key of the data's only member, if the first text is that member's JSON. One search then serves both. */
function keyOfCopy({ texts: [text = ""], data }: Parts): string | undefined {
  const [only, other] = isObject(data) ? Object.entries(data) : [];
  if (!only || other || !/^[[{]/.test(text)) return undefined;
  const [key, value] = only;
  const indent = text[1] === "\n" ? 2 : 0;
  return text === JSON.stringify(value, null, indent) ? JSON.stringify(key) : undefined;
}

function lengthOf(texts: readonly string[]): number {
  return texts.reduce((sum, { length }) => sum + length, 0);
}

function together(all: readonly Exposed[]): Exposed {
  const exposed = new Exposed();
  for (const { texts, found } of all) {
    for (const text of texts) exposed.texts.add(text);
    for (const one of found) exposed.found.push(one);
  }
  return exposed;
}

/** A handle that stands for a number has no quotes yet. Nothing if one covers some of the JSON's own signs. */
function dataIn(json: string): unknown {
  const quoted = (token: string) => (token[0] !== '"' && HANDLE.test(token) ? `"${token}"` : token);
  try {
    return parseExact(json.replace(STRING_OR_BARE_VALUE, quoted));
  } catch {
    return undefined;
  }
}

function showParts(parts: Parts, text: string, isError: boolean): Shown {
  const binary = text.includes(BINARY_MARK) ? caveatNotes([{ code: "binary" }]) : [];
  const notes = [...binary, ...handleNotesFor(text)];
  const view = {
    ...(isError ? { error: text } : { display: { text } }),
    ...(notes.length > 0 && { notes }),
  };
  const answer = { text, view };
  if (isError) return { outcome: "error", facts: {}, answer, parts };
  return { ...asEvidence(text), answer, parts };
}
