import type { Encode } from "@factgate/projection/internal";
import type { PromptFormat } from "./flags.js";

/** The encoder that `--format` names. JSON needs none, and TOON's is loaded only if it is asked for. */
export async function loadEncoder(format: PromptFormat | undefined): Promise<Encode | undefined> {
  return format === "toon" ? (await import("@toon-format/toon")).encode : undefined;
}
