import type { Strict, Violation } from "@factgate/schema-subset";
import { call, jsonBody } from "../shell/api.js";

export interface Asked {
  /** JSON text: a schema, or a request or a tool definition that holds one. */
  readonly text: string;
  /** Empty for factgate's own subset. */
  readonly target: string;
}

export interface Verdict {
  /** `at` is the keyword or the property to mark. */
  readonly violations: readonly (Violation & { readonly at: string })[];
  readonly more?: number;
  /** Where the schema stands, if it is wrapped. */
  readonly schema_path?: string;
}

export type Rewrite = Pick<Strict, "schema" | "notes"> & { readonly more?: number };

export function askVerdict(asked: Asked, signal: AbortSignal): Promise<Verdict> {
  return call("v1/schemas/check", bodyOf(asked, { locate: true }), signal);
}

export function askRewrite(asked: Asked, signal: AbortSignal): Promise<Rewrite> {
  return call("v1/schemas/strict", bodyOf(asked), signal);
}

function bodyOf({ text, target }: Asked, options = {}): string {
  return jsonBody({ ...options, ...(target && { target }) }, "schema", text);
}
