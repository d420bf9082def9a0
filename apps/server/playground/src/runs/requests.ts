import type { RunReceipt } from "@factgate/client";
import type { formatList, runPage } from "@factgate/client/internal";
import type * as z from "zod";
import { call, Refusal } from "../shell/api.js";
import { type Filter, queryOf } from "./address.js";

export type RunPage = z.output<typeof runPage>;

interface PageOptions {
  readonly cursor?: string | null;
  readonly limit?: number;
}

export function readPage(filter: Filter, { cursor, limit }: PageOptions, signal: AbortSignal) {
  const query = queryOf(filter);
  if (cursor) query.set("cursor", cursor);
  if (limit) query.set("limit", String(limit));
  return call<RunPage>(`v1/runs?${query}`, undefined, signal);
}

/** The newest page, and as many more as it takes to get back to `oldest`. */
export async function readBackTo(
  oldest: RunReceipt | undefined,
  filter: Filter,
  signal: AbortSignal,
): Promise<RunPage> {
  const reaches = ({ id, created_at }: RunReceipt) =>
    !oldest || id === oldest.id || created_at < oldest.created_at;
  let page = await readPage(filter, {}, signal);
  const data = [...page.data];
  while (page.next_cursor && !page.data.some(reaches)) {
    page = await readPage(filter, { cursor: page.next_cursor }, signal);
    data.push(...page.data);
  }
  return { ...page, data };
}

/** Gives nothing for a run that the server does not have. */
export async function readRun(id: string, signal: AbortSignal): Promise<RunReceipt | undefined> {
  try {
    return await call<RunReceipt>(`v1/runs/${id}`, undefined, signal);
  } catch (error) {
    if (error instanceof Refusal && error.code === "not_found") return undefined;
    throw error;
  }
}

export async function readFormatNames(signal: AbortSignal): Promise<string[]> {
  const { data } = await call<z.output<typeof formatList>>("v1/formats", undefined, signal);
  return data.map(({ name }) => name);
}
