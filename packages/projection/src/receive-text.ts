import { Exposed, type Reception } from "@factgate/compact/internal";
import { payloadsIn, textWithoutBinary } from "./envelopes/binary.js";

/** A whole text, with nothing cut. Base64 is hidden like any value, so that a file can be written back. */
export function receiveText(given: string): Reception<string> {
  const payloads = payloadsIn(given);
  const text = payloads ? given : textWithoutBinary(given);
  return {
    expose() {
      const exposed = new Exposed().addTextsOf(text);
      for (const value of payloads ?? []) exposed.found.push({ kind: "binary", value });
      return exposed;
    },
    finish: (concealer) => concealer.text(text, true),
  };
}
