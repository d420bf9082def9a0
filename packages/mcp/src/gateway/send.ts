import { type Client, ProtocolError, type RequestOptions } from "@modelcontextprotocol/client";
import * as z from "zod";
import { ServerFailure } from "./failure.js";
import { noteRequest } from "./relay/pacer.js";

/** A request to a server. */
export interface Outgoing {
  readonly method: string;
  readonly params: Record<string, unknown>;
}

const AS_SENT = z.unknown();

/**
 * Sends a request once, and gives its result as the server sent it. The SDK's own schemas would
 * refuse a whole result for one malformed tool or one unknown block.
 */
export async function send(
  client: Client,
  request: Outgoing,
  options: RequestOptions,
): Promise<unknown> {
  noteRequest(client.transport);
  client.acceptResultType(request.method, "complete");
  client.acceptResultType(request.method, "input_required");
  try {
    return await client.request(request, AS_SENT, options);
  } catch (error) {
    throw error instanceof ProtocolError && error.data instanceof ServerFailure
      ? error.data
      : error;
  }
}
