import { Exposed, type Reception } from "@factgate/compact/internal";
import { textWithoutBinary } from "./envelopes/binary.js";

/** A whole text, with nothing cut, but without binary data and all that looks sensitive. */
export function receiveText(given: string): Reception<string> {
  const text = textWithoutBinary(given);
  return {
    expose: () => new Exposed().addTextsOf(text),
    finish: (concealer) => concealer.text(text, true),
  };
}
