import { getOwn } from "@factgate/path/internal";
import {
  isJSONRPCErrorResponse,
  isJSONRPCNotification,
  isJSONRPCRequest,
  isJSONRPCResultResponse,
  type JSONRPCMessage,
  type RequestId,
} from "@modelcontextprotocol/client";

export function isId(id: unknown): id is RequestId {
  return typeof id === "number" || typeof id === "string";
}

export function isMessage(value: unknown): value is JSONRPCMessage {
  if (getOwn(value, "method") === undefined) {
    return isJSONRPCResultResponse(value) || isJSONRPCErrorResponse(value);
  }
  return getOwn(value, "id") === undefined ? isJSONRPCNotification(value) : isJSONRPCRequest(value);
}

/** Whether a request is one that the client waits for. A handshake has its own ways to fail. */
export function isRelayed(method: string): boolean {
  return /^(?:tools|resources|prompts|completion)\//.test(method);
}
