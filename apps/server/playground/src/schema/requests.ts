import type { Strict, Violation } from "@factgate/schema-subset";
import { call } from "../shell/api.js";

export interface Asked {
  /** JSON text: a schema, or a request or a tool definition that holds one. */
  readonly text: string;
  /** Empty for factgate's own subset. */
  readonly target: string;
}

export interface Verdict {
  readonly violations: readonly Violation[];
  readonly more?: number;
  /** Where the schema stands, if it is wrapped. */
  readonly schema_path?: string;
}

export type Rewrite = Pick<Strict, "schema" | "notes"> & { readonly more?: number };

export function askVerdict(asked: Asked, signal: AbortSignal): Promise<Verdict> {
  return call("v1/schemas/check", bodyOf(asked), signal);
}

export function askRewrite(asked: Asked, signal: AbortSignal): Promise<Rewrite> {
  return call("v1/schemas/strict", bodyOf(asked), signal);
}

function bodyOf({ text, target }: Asked): string {
  return `{${target && `"target":${JSON.stringify(target)},`}"schema":${text}}`;
}
