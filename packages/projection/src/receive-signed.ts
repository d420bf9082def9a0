import { Reporter } from "@factgate/compact";
import { Exposed, type Reception } from "@factgate/compact/internal";
import { type Caveat, withCaveats } from "./caveat.js";
import type { Outcome } from "./envelopes/part.js";
import { createIncluder } from "./included-value.js";

const { finish } = createIncluder([], { maxStringLength: Infinity });

/** An outcome that an interceptor made earlier. Values that have been hidden since still go from it. */
export function receiveSigned<Signed extends Outcome>(
  signed: Signed,
  caveats: readonly Caveat[],
): Reception<{ outcome: Signed }> {
  return {
    expose: () => new Exposed(),
    finish(concealer) {
      const shown = Object.entries(signed)
        .filter(([key]) => ["facts", "display", "summary", "data"].includes(key))
        .map(([key, value]) => [key, finish(value, new Reporter(), concealer)]);
      return { outcome: withCaveats({ ...signed, ...Object.fromEntries(shown) }, caveats) };
    },
  };
}
