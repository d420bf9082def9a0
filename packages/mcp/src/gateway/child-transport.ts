import { setTimeout as sleep } from "node:timers/promises";
import { getOwn, parseExact, stringifyExact } from "@factgate/path/internal";
import type { JSONRPCMessage, Transport } from "@modelcontextprotocol/client";
import { type Child, startChild } from "../process/start-child.js";
import { childLines, garbledAnswerId } from "./child-lines.js";
import { failedAnswer, ServerFailure, tooLarge } from "./failure.js";
import { inheritedVariables } from "./inherited-variables.js";
import { isId, isMessage, isRelayed } from "./json-rpc.js";
import { Pacer } from "./relay/pacer.js";
import type { LocalServer } from "./server-entry.js";

/** A server gets this long to end by itself once its input has. */
const GOODBYE_MS = 300;
/** How long a garbled answer may still be followed by a readable one. */
const LATE_ANSWER_MS = 300;

/** JSON-RPC's codes for a parse error and an invalid request. */
const NOT_READ: readonly unknown[] = [-32700, -32600];

/**
 * Stdio to a child. Unlike the SDK's transport it starts a server once, keeps the digits of long
 * integers, outlasts an answer that is too large, and ends what the child has started too.
 */
export class ChildTransport implements Transport {
  onmessage: Transport["onmessage"];
  onclose: Transport["onclose"];
  /** By these two the SDK knows stdio, where silence at its probe means the 2025 revision. */
  readonly pid = null;
  readonly stderr = null;
  readonly #server: LocalServer;
  readonly #maxBytes: number;
  /** The methods of the relayed requests that await an answer, by id. */
  readonly #pending = new Map<unknown, string>();
  readonly #pacer = new Pacer(this);
  #child: Promise<Child> | undefined;
  #isClosed = false;

  constructor(server: LocalServer, maxBytes: number) {
    this.#server = server;
    this.#maxBytes = maxBytes;
  }

  async start(): Promise<void> {
    if (this.#isClosed) throw new ServerFailure("is being stopped.");
    const { command, args, env, cwd } = this.#server;
    const options = { env: { ...inheritedVariables(), ...env }, cwd };
    this.#child = this.#server.supervisor?.start() ?? startChild([command, ...args], options);
    const child = await this.#child.catch(() => {
      // The error names the command, which may have come from a variable.
      throw new ServerFailure("could not be started. Check its command and its folder.");
    });
    void this.#read(child);
  }

  async send(message: JSONRPCMessage): Promise<void> {
    const child = await this.#child;
    if (!child || this.#isClosed) throw new ServerFailure("stopped. The call was not made.");
    if ("method" in message) {
      const { method, params } = message;
      if ("id" in message && isRelayed(method)) this.#pending.set(message.id, method);
      if (method === "notifications/cancelled") this.#pending.delete(params?.requestId);
    }
    child.stdin.write(`${stringifyExact(message)}\n`);
  }

  /** Resolves when the child has ended. */
  async close(): Promise<void> {
    this.#isClosed = true;
    const child = await this.#child?.catch(() => undefined);
    if (!child) return;
    child.stdin.end();
    await Promise.race([child.exited, sleep(GOODBYE_MS, undefined, { ref: false })]);
    child.stop("SIGTERM");
    await child.exited;
  }

  async #read({ stdout }: Child): Promise<void> {
    for await (const line of childLines(stdout, this.#maxBytes, this.#pacer)) {
      try {
        if (Buffer.isBuffer(line)) this.#deliver(line.toString());
        else this.#fail(line.id, tooLarge(this.#maxBytes));
      } catch {
        // Servers print all kinds of things among their messages.
        const id = Buffer.isBuffer(line) ? garbledAnswerId(line.toString()) : undefined;
        if (id !== undefined) this.#failUnlessAnswered(id);
      }
    }
    // A child that has closed its output can answer nothing more.
    void this.close();
    this.onclose?.();
  }

  #deliver(text: string): void {
    // A throw costs more than reading the line does.
    if (!text.includes("{")) return;
    const exact = parseExact(text);
    const id = getOwn(exact, "id");
    const isAnswer = getOwn(exact, "jsonrpc") === "2.0" && getOwn(exact, "method") === undefined;
    const answered = isAnswer ? this.#pending.get(id) : undefined;
    // Marked numbers suit data, but would break a schema.
    const message: unknown = answered === "tools/call" ? exact : JSON.parse(text.trimStart());
    if (isMessage(message)) this.onmessage?.(message);
    else if (answered) this.#fail(id, unreadable());
    if (answered) {
      this.#pending.delete(id);
      this.#pacer.forgive();
    }
    // It could not read some request, and cannot say which.
    if (isAnswer && !isId(id) && NOT_READ.includes(getOwn(getOwn(exact, "error"), "code"))) {
      this.#fail(undefined, unreadable());
    }
  }

  /** The garbled line may be the server's log of an answer that follows. */
  #failUnlessAnswered(id: number): void {
    setTimeout(() => this.#fail(id, unreadable()), LATE_ANSWER_MS).unref();
  }

  /** Without an id it could be any request's answer, and that one must not wait for ever. */
  #fail(id: unknown, failure: ServerFailure): void {
    for (const one of id === undefined ? [...this.#pending.keys()] : [id]) {
      if (this.#pending.delete(one) && isId(one)) this.onmessage?.(failedAnswer(one, failure));
    }
  }
}

const unreadable = () => new ServerFailure("gave an answer that cannot be read.");
