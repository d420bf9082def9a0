import { isObject } from "@factgate/path/internal";
import {
  CLIENT_CAPABILITIES_META_KEY,
  type Client,
  type ClientCapabilities,
  LOG_LEVEL_META_KEY,
} from "@modelcontextprotocol/client";
import { type ClientLink, declaredFor, relayRequests } from "../client-link.js";
import { type Limits, NO_TIMEOUT_MS } from "../limits.js";
import { type Outgoing, send } from "../send.js";
import { Notices, type Screen } from "./notices.js";
import type { Relay } from "./relay.js";
import { Rounds } from "./rounds.js";
import { Subscriptions } from "./subscriptions.js";

/** What a bridge needs of its server's side. */
export interface BridgeOptions {
  readonly link: ClientLink;
  readonly limits: Limits;
  readonly screen: Screen;
  readonly onToolsChanged: () => void;
}

/** All that passes between the client and one server, whichever revision each of them speaks. */
export class Bridge {
  readonly subscriptions: Subscriptions;
  /** What the next connection declares. */
  capabilities: ClientCapabilities;
  readonly #options: BridgeOptions;
  readonly #notices: Notices;
  readonly #rounds = new Rounds(() => this.tellRootsChanged());
  #client: Client | undefined;

  constructor(options: BridgeOptions) {
    const { link, limits, screen, onToolsChanged } = options;
    this.#options = options;
    this.#notices = new Notices(link, screen);
    this.capabilities = declaredFor(link, link.capabilities);
    this.subscriptions = new Subscriptions(limits, () => {
      onToolsChanged();
      this.#tellListsChanged();
    });
  }

  /** Sets the handlers of a client that is about to connect. */
  prepare(client: Client): void {
    const { link, onToolsChanged } = this.#options;
    const { server } = link;
    relayRequests(client, link, this.capabilities, this.#rounds);
    this.#notices.listenTo(client);
    client.setNotificationHandler("notifications/tools/list_changed", onToolsChanged);
    client.setNotificationHandler("notifications/prompts/list_changed", () =>
      server.sendPromptListChanged(),
    );
    client.setNotificationHandler("notifications/resources/list_changed", () =>
      server.sendResourceListChanged(),
    );
    client.setNotificationHandler(
      "notifications/resources/updated",
      async ({ params: { uri } }) => {
        if (this.subscriptions.has(uri)) await server.sendResourceUpdated({ uri });
      },
    );
  }

  async attach(client: Client): Promise<void> {
    this.#client = client;
    this.tellLogLevel();
    await this.subscriptions.attach(client);
  }

  /** Takes in what a request declares, and says whether only a new handshake can tell the server. */
  widen({ capabilities = {} }: Relay): boolean {
    const isNew = (name: string) => !(name in this.capabilities);
    if (!Object.keys(capabilities).some(isNew)) return false;
    this.capabilities = declaredFor(this.#options.link, { ...this.capabilities, ...capabilities });
    return this.#client?.getProtocolEra() === "legacy";
  }

  send(
    client: Client,
    request: Outgoing,
    relay: Relay,
    headers?: Record<string, string>,
  ): Promise<unknown> {
    const start = (outgoing: Outgoing, signal: AbortSignal, current: () => Relay, extra = {}) =>
      this.#notices.during(current, (onprogress) =>
        send(client, outgoing, { signal, onprogress, timeout: NO_TIMEOUT_MS, ...extra }),
      );
    if (client.getProtocolEra() === "modern") {
      return start(this.#withEnvelope(request, relay), relay.signal, () => relay, { headers });
    }
    const { inputResponses, requestState, ...params } = request.params;
    const plain = { method: request.method, params };
    if (!this.#options.link.isModern) return start(plain, relay.signal, () => relay);
    return this.#rounds.run(request, relay, (signal, current) => start(plain, signal, current));
  }

  tellRootsChanged(): void {
    // The 2026 revision has no such notification: its servers ask each time.
    this.#client?.sendRootsListChanged().catch(() => {});
  }

  tellLogLevel(): void {
    const level = this.#options.link.logLevel;
    const client = this.#client;
    if (!level || client?.getProtocolEra() !== "legacy") return;
    if (client.getServerCapabilities()?.logging) client.setLoggingLevel(level).catch(() => {});
  }

  #tellListsChanged(): void {
    const { server } = this.#options.link;
    const { resources, prompts } = this.#client?.getServerCapabilities() ?? {};
    if (resources) server.sendResourceListChanged().catch(() => {});
    if (prompts) server.sendPromptListChanged().catch(() => {});
  }

  #withEnvelope({ method, params }: Outgoing, { capabilities, logLevel }: Relay): Outgoing {
    const { link } = this.#options;
    // A client of the 2025 revision gets every log until it sets a level.
    const level = link.isModern ? logLevel : (link.logLevel ?? "debug");
    const _meta = {
      ...(isObject(params._meta) && params._meta),
      ...(capabilities && { [CLIENT_CAPABILITIES_META_KEY]: capabilities }),
      ...(level !== undefined && { [LOG_LEVEL_META_KEY]: level }),
    };
    return { method, params: { ...params, _meta } };
  }
}
