import type { MediaFile, OutputError } from "@factgate/receipt";

export interface ShownReceipt {
  readonly id: string;
  readonly format: string;
  readonly status: "running" | "completed" | "failed";
  readonly created_at: string;
  readonly output: unknown;
  readonly output_error: OutputError | null;
  readonly error: { readonly code: string; readonly message: string } | null;
  readonly artifacts: readonly MediaFile[];
}
