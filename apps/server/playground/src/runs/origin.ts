import type { RunReceipt } from "@factgate/client";
import { keysOfPointer } from "@factgate/path/internal";
import type { Finding } from "../result/findings.js";

type Provenance = NonNullable<RunReceipt["provenance"]>[number];

/** Such as `order` and "came from the reply of orders.get, at id". */
export function originOf({ path, source, at }: Provenance): Finding {
  const place = placeOf(at);
  return [placeOf(path) || "The output", `came from ${nameOf(source)}${place && `, at ${place}`}`];
}

function nameOf(source: string): string {
  if (source === "user") return "what the user wrote";
  return source === "input" ? "the run's input" : `the reply of ${source}`;
}

/** `#/lines/0/sku` as `lines[0].sku`. */
function placeOf(pointer: string): string {
  const steps = keysOfPointer(pointer).map((key) => (/^\d+$/.test(key) ? `[${key}]` : `.${key}`));
  return steps.join("").replace(/^\./, "");
}
