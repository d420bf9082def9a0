import type { Projection } from "@factgate/projection";
import { call } from "../shell/api.js";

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

/** `reply` is JSON text. It is sent as it is, so that long integers keep their digits. */
export function askPreview(contract: string, reply: string, signal: AbortSignal): Promise<Preview> {
  const body = `{"prompt":true,"contract":${JSON.stringify(contract)},"data":${reply}}`;
  return call("v1/contracts/preview", body, signal);
}
