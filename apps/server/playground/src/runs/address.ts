import type { RunReceipt } from "@factgate/client";

export const STATUSES: readonly RunReceipt["status"][] = ["running", "completed", "failed"];

/** An empty text stands for any. */
export interface Filter {
  readonly status: string;
  readonly format: string;
}

/** What `#runs/ID?status=failed&format=film` says. */
export interface Address extends Filter {
  /** The run that is open. */
  readonly id?: string;
}

export function parseAddress(hash: string): Address {
  const [, id, query] = /^#runs(?:\/(\w+))?[^?]*(.*)/.exec(hash) ?? [];
  const parameters = new URLSearchParams(query);
  const status = STATUSES.find((known) => known === parameters.get("status")) ?? "";
  return { id, status, format: parameters.get("format") ?? "" };
}

export function printAddress(address: Address): string {
  const query = queryOf(address).toString();
  return `#runs${address.id ? `/${address.id}` : ""}${query && `?${query}`}`;
}

/** The page's address and the server's list take the same parameters. */
export function queryOf({ status, format }: Filter): URLSearchParams {
  return new URLSearchParams({ ...(status && { status }), ...(format && { format }) });
}
