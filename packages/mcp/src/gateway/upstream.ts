import { setTimeout as sleep } from "node:timers/promises";
import {
  type CallToolRequestParams,
  type Client,
  ProtocolError,
  type ServerCapabilities,
  type Tool,
  type Transport,
} from "@modelcontextprotocol/client";
import type { LoginStore } from "../remote/login.js";
import { ChildTransport } from "./child-transport.js";
import type { ClientLink } from "./client-link.js";
import { connect } from "./connect.js";
import {
  failureOf,
  mayHaveLostSession,
  ServerFailure,
  SessionExpired,
  SignInNeeded,
} from "./failure.js";
import type { Limits } from "./limits.js";
import { listPages } from "./list-pages.js";
import { paramHeaders } from "./param-headers.js";
import { Bridge } from "./relay/bridge.js";
import type { Relay } from "./relay/relay.js";
import { RemoteTransport } from "./remote-transport.js";
import { Links } from "./resources/links.js";
import type { Outgoing } from "./send.js";
import type { ServerEntry } from "./server-entry.js";
import { ToolList } from "./tool-list.js";

/** What all servers of a gateway share. */
export interface UpstreamOptions {
  readonly link: ClientLink;
  readonly limits: Limits;
  readonly logins?: LoginStore | undefined;
  readonly warn: (message: string) => void;
  readonly onToolsChanged: () => void;
  readonly screen: (
    from: Upstream,
    method: string,
    texts: string[],
  ) => Promise<string[] | undefined>;
}

/** One of the user's servers, which is started or reached again whenever it is needed and down. */
export class Upstream {
  instructions: string | undefined;
  capabilities: ServerCapabilities | undefined;
  readonly toolList: ToolList;
  readonly bridge: Bridge;
  readonly links = new Links();
  readonly name: string;
  /** What the ids of its tools start with. */
  readonly idStart: string;
  readonly entry: ServerEntry;
  readonly #options: UpstreamOptions;
  readonly #openCalls = new Set<Promise<unknown>>();
  /** Connections that have been replaced, and stay open for the calls that they still carry. */
  readonly #retired = new Set<Transport>();
  #client: Client | undefined;
  #transport: Transport | undefined;
  #starting: Promise<void> | undefined;
  #failure: ServerFailure | undefined;
  #failuresInARow = 0;
  #retryAt = 0;
  #isClosed = false;
  #wasUsed = false;

  constructor(entry: ServerEntry, options: UpstreamOptions) {
    this.name = entry.name;
    this.idStart = entry.idStart ?? `${entry.name}.`;
    this.entry = entry;
    this.#options = options;
    this.toolList = new ToolList({
      client: () => this.#client,
      requestMs: options.limits.requestMs,
      warn: (predicate) => this.#warn(predicate),
      onChanged: options.onToolsChanged,
    });
    this.bridge = new Bridge({
      ...options,
      screen: (method, texts) => options.screen(this, method, texts),
      onToolsChanged: () => this.toolList.refresh(),
    });
  }

  get tools(): readonly Tool[] | undefined {
    return this.toolList.tools;
  }

  /** The last time that it could not be used. */
  get failure(): ServerFailure | undefined {
    return this.#failure;
  }

  /** Starts it if that is due. Resolves when it is up, has failed, or has been waited for enough. */
  async wake(): Promise<void> {
    if (!this.#client && !this.#starting && performance.now() >= this.#retryAt) {
      const started = this.#start().finally(() => {
        this.#starting = undefined;
      });
      const waited = sleep(this.#options.limits.startWaitMs, undefined, { ref: false });
      this.#starting = Promise.race([started, waited]);
    }
    await this.#starting;
  }

  /** Has a call run at most once. It throws the server's own `ProtocolError`, or a {@link ServerFailure}. */
  call(tool: Tool, params: CallToolRequestParams, relay: Relay): Promise<unknown> {
    const headers = paramHeaders(tool.inputSchema, params.arguments);
    return this.request({ method: "tools/call", params }, relay, headers);
  }

  /** Like {@link call}, for any request. */
  request(request: Outgoing, relay: Relay, headers?: Record<string, string>): Promise<unknown> {
    this.#declare(relay);
    return this.#requestOnce(request, relay, headers).catch((error: unknown) => {
      if (error instanceof SessionExpired) return this.#requestOnce(request, relay, headers);
      throw error;
    });
  }

  async #requestOnce(
    request: Outgoing,
    relay: Relay,
    headers?: Record<string, string>,
  ): Promise<unknown> {
    await this.wake();
    const client = this.#client;
    if (!client) throw this.#whyDown();
    const sent = this.bridge.send(client, request, relay, headers);
    this.#openCalls.add(sent);
    const answered = sent.finally(() => this.#openCalls.delete(sent));
    const result = await answered.catch((error: unknown) => {
      if (error instanceof ProtocolError || relay.signal.aborted) throw error;
      if ("url" in this.entry && mayHaveLostSession(error)) this.#lose(client, error);
      throw failureOf(error);
    });
    this.#failuresInARow = 0;
    this.links.noteIn(result);
    return result;
  }

  /** All items of a list other than its tools. */
  async list(method: string, key: string): Promise<unknown[]> {
    await this.wake();
    if (!this.#client) throw this.#whyDown();
    const { items } = await listPages(this.#client, method, key, this.#options.limits.startWaitMs);
    return items;
  }

  /** Resolves when its process, if it has one, has ended. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([this.#transport, ...this.#retired].map((one) => one?.close()));
  }

  /** A server of the 2025 revision learns capabilities only as it starts. Once used, it may hold state. */
  #declare(relay: Relay): void {
    const mayRestart = !this.#wasUsed && !this.#starting && !("supervisor" in this.entry);
    if (this.bridge.widen(relay) && mayRestart) this.#client = undefined;
    this.#wasUsed = true;
  }

  /** One call's network error says nothing of the others, so they may finish. */
  async #retire(transport: Transport): Promise<void> {
    this.#retired.add(transport);
    await Promise.allSettled(this.#openCalls);
    this.#retired.delete(transport);
    await transport.close();
  }

  async #start(): Promise<void> {
    try {
      // A child may hold a lock or a port that its successor needs.
      if ("command" in this.entry) await this.#transport?.close();
      else if (this.#transport) void this.#retire(this.#transport);
      const client = await connect({
        ...this.#options,
        isLocal: "command" in this.entry,
        openTransport: () => this.#openTransport(),
        bridge: this.bridge,
      });
      this.#client = client;
      this.capabilities = client.getServerCapabilities();
      this.instructions = client.getInstructions();
      client.onclose = () => this.#lose(client, new ServerFailure("stopped."));
      const attached = this.bridge.attach(client);
      await this.toolList.begin(client, attached, (error) => this.#lose(client, error));
    } catch (error) {
      this.#noteFailure(error);
    }
  }

  #openTransport(): Transport {
    if (this.#isClosed) throw new ServerFailure("is being stopped.");
    const entry = this.entry;
    const { maxMessageBytes } = this.#options.limits;
    const transport =
      "url" in entry
        ? new RemoteTransport(entry, maxMessageBytes, this.#options.logins)
        : new ChildTransport(entry, maxMessageBytes);
    this.#transport = transport;
    return transport;
  }

  #lose(client: Client, error: unknown): void {
    if (this.#client !== client) return;
    this.#client = undefined;
    if (!(error instanceof SessionExpired)) this.#noteFailure(error);
  }

  #noteFailure(error: unknown): void {
    if ("command" in this.entry) this.entry.supervisor?.onDown();
    const { backOffMs, maxBackOffMs } = this.#options.limits;
    // The first failure is followed by no pause.
    const pause = Math.min(backOffMs * Math.floor(2 ** (this.#failuresInARow - 1)), maxBackOffMs);
    const failure = failureOf(error);
    const isNews = this.#failuresInARow === 0 || failure.message !== this.#failure?.message;
    if (isNews) this.#warn(failure.message);
    this.#failure = failure;
    this.#failuresInARow += 1;
    // A sign-in holds from the next request on.
    this.#retryAt = failure instanceof SignInNeeded ? 0 : performance.now() + pause;
  }

  #whyDown(): ServerFailure {
    const reason = (!this.#starting && this.#failure?.message) || "is still starting.";
    return new ServerFailure(`${reason} The call was not made. Try again later.`);
  }

  #warn(predicate: string): void {
    if (!this.#isClosed) this.#options.warn(`The server ${this.name} ${predicate}`);
  }
}
