import type { Projection } from "@factgate/projection";
import type { Remark } from "../editor/remarks.js";
import { call, jsonBody } from "../shell/api.js";

export interface Preview extends Omit<Projection, "drift"> {
  readonly drift?: readonly Remark[];
  readonly warnings: readonly Remark[];
  /** Warnings that were not sent. */
  readonly more?: number;
  readonly prompt: string;
  readonly size: { readonly reply?: number; readonly prompt: number };
}

/** `reply` is JSON text. */
export function askPreview(contract: string, reply: string, signal: AbortSignal): Promise<Preview> {
  return call("v1/contracts/preview", jsonBody({ contract, prompt: true }, "data", reply), signal);
}
