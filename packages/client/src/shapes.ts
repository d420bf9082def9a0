// The client's types. They derive from the wire's shapes, whose code the client never loads.
import type { StandardSchema } from "@factgate/schema-subset/internal/standard";
import type * as z from "zod";
import type * as answers from "./wire/receipts.js";
import type * as requests from "./wire/requests.js";

type WithOutput<Wire, Output> = Omit<Wire, "output" | "last_output"> & {
  output: Output | null;
  /** Of a failed run: the last output that was accepted. */
  last_output: Output | null;
};

/** A run as it stands. It can change until it is `settled`. */
export type RunReceipt<Output = unknown> = WithOutput<z.output<typeof answers.runReceipt>, Output>;

/** What `finish` gives. A run's token is not given the `metadata`. */
export type FinishedReceipt<Output = unknown> = WithOutput<
  z.output<typeof answers.agentReceipt>,
  Output
> &
  Partial<Pick<RunReceipt, "metadata">>;

/** A new run, with what its agent needs. */
export type Run<Output = unknown> = WithOutput<z.output<typeof answers.createdRun>, Output> & {
  /** The request's Standard Schema, which later receipts are held to. JSON leaves it out. */
  readonly schema?: StandardSchema<Output>;
};

/** A run or its id. With a `schema`, the output of a receipt is validated and typed. */
export type RunRef<Output = unknown> =
  string | { readonly id: string; readonly schema?: StandardSchema<Output> };

/** What a webhook says. */
export type RunEvent = z.output<typeof answers.runEvent>;

export type RunPage = z.output<typeof answers.runPage>;
export type FormatList = z.output<typeof answers.formatList>;
export type WireRequest = Omit<z.input<typeof requests.runRequest>, "links_seen_in">;
export type ListQuery = z.input<typeof requests.listQuery>;
export type HostedFile = z.input<typeof requests.hostedFile>;
export type Closing = z.input<typeof requests.closing>;
