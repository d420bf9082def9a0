import { getOwn } from "@factgate/path/internal";
import type { JSONRPCMessage, RequestId, Transport } from "@modelcontextprotocol/client";
import { ServerFailure } from "./failure.js";

const RAW = "factgate/raw";

/** Fits the SDK's schemas for the result of a call and for a list of tools, in both revisions. */
const EMPTY = { resultType: "complete", content: [], tools: [], ttlMs: 0, cacheScope: "private" };

/**
 * From now on, carries each result past the SDK's client inside an empty one. The client would
 * copy it, and refuse all of it for one malformed tool or one unknown block.
 */
export function carryRawResults(transport: Transport): void {
  const deliver = transport.onmessage;
  transport.onmessage = (message, extra) => {
    if (!("result" in message)) return deliver?.(message, extra);
    deliver?.(
      { jsonrpc: "2.0", id: message.id, result: { ...EMPTY, [RAW]: message.result } },
      extra,
    );
  };
}

/** What a transport delivers in place of an answer that it could not get. */
export function failedAnswer(id: RequestId, failure: ServerFailure): JSONRPCMessage {
  return { jsonrpc: "2.0", id, result: { failure } };
}

/** The result as the server sent it. It throws the failure of a {@link failedAnswer}. */
export function rawResultOf(carrier: unknown): unknown {
  const result = getOwn(carrier, RAW);
  const failure = getOwn(result, "failure");
  if (failure instanceof ServerFailure) throw failure;
  return result;
}
