import type { Projection } from "@factgate/projection";
import { call, jsonBody } from "../shell/api.js";

/** A warning, drift or an issue, with its place in the contract if it has one. */
export interface Remark {
  readonly message: string;
  readonly line?: number;
  readonly column?: number;
}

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
