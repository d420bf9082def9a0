/** A JSON-RPC message, or an object within one. */
export type Message = Record<string, unknown>;

/** The `error` of a reply. */
export interface RpcError {
  readonly code: number;
  readonly message: string;
  readonly data?: Message;
}

/** A reply without its id. */
export type Answer = { readonly error: RpcError } | { readonly result: Message };

/** Gives the reply to send on, which is the same object if nothing changed. */
export type ReplyFilter = (reply: Message, data: unknown) => Message | Promise<Message>;

export const PARSE_ERROR = -32700;
export const INVALID_REQUEST = -32600;
export const METHOD_NOT_FOUND = -32601;
export const INVALID_PARAMS = -32602;
export const INTERNAL_ERROR = -32603;

/** An answer that is an error. */
export function failure(code: number, message: string): Answer {
  return { error: { code, message } };
}

/** The whole reply to the request with this id. */
export function replyTo(id: unknown, answer: Answer): Message {
  return { jsonrpc: "2.0", id, ...answer };
}

/** Whether a value can name a request. */
export function isId(value: unknown): value is string | number {
  return typeof value === "string" || typeof value === "number";
}
