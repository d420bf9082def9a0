import type { Readable, Writable } from "node:stream";
import { getOwn, parseExact, stringifyExact } from "@factgate/path/internal";
import {
  type JSONRPCMessage,
  ProtocolErrorCode,
  type Transport,
} from "@modelcontextprotocol/server";
import { childLines } from "./child-lines.js";
import { isId, isMessage } from "./json-rpc.js";

/** Stdio to the client. Unlike the SDK's transport it keeps digits, and answers what it cannot take. */
export class ClientTransport implements Transport {
  onmessage: Transport["onmessage"];
  onclose: Transport["onclose"];
  /** Sees each message before the SDK, which keeps some to itself. */
  onpeek: ((message: JSONRPCMessage) => void) | undefined;
  readonly #input: Readable;
  readonly #output: Writable;
  readonly #maxBytes: number;
  #isClosed = false;

  constructor(input: Readable, output: Writable, maxBytes: number) {
    this.#input = input;
    this.#output = output;
    this.#maxBytes = maxBytes;
  }

  async start(): Promise<void> {
    const close = () => this.close();
    this.#output.on("error", close);
    this.#read().then(close, close);
  }

  /** Resolves once the client has room for it. */
  async send(message: JSONRPCMessage): Promise<void> {
    if (!this.#isClosed) await this.#write(message);
  }

  async close(): Promise<void> {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#input.destroy();
    this.onclose?.();
  }

  async #read(): Promise<void> {
    for await (const line of childLines(this.#input, this.#maxBytes)) {
      if (Buffer.isBuffer(line)) this.#deliver(messageIn(line.toString()));
      else this.#refuse(line.id, "The request is too large.");
    }
  }

  #deliver(message: unknown): void {
    if (isMessage(message)) {
      this.onpeek?.(message);
      this.onmessage?.(message);
    } else if (getOwn(message, "method") !== undefined) {
      this.#refuse(getOwn(message, "id"), "This is no request of JSON-RPC.");
    }
  }

  #refuse(id: unknown, message: string): void {
    const error = { code: ProtocolErrorCode.InvalidRequest, message };
    if (isId(id)) void this.#write({ jsonrpc: "2.0", id, error });
  }

  #write(message: JSONRPCMessage): Promise<unknown> {
    const line = `${lineOf(message)}\n`;
    return new Promise((resolve) => this.#output.write(line, resolve));
  }
}

function messageIn(line: string): unknown {
  try {
    return parseExact(line);
  } catch {
    return undefined;
  }
}

function lineOf(message: JSONRPCMessage): string {
  try {
    return stringifyExact(message);
  } catch (cause) {
    if (!("result" in message)) throw cause;
    const error = { code: ProtocolErrorCode.InternalError, message: "The result is too deep." };
    return stringifyExact({ jsonrpc: "2.0", id: message.id, error });
  }
}
