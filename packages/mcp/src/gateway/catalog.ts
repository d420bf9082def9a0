import type { Tool } from "@modelcontextprotocol/client";
import type { ClientLink } from "./client-link.js";
import type { Limits } from "./limits.js";
import type { GatewayOptions } from "./options.js";
import { screenTexts } from "./relay/screen.js";
import { createToolNamer, ownName } from "./tool-names.js";
import { Upstream, type UpstreamOptions } from "./upstream.js";

/** A server's tool, and the names that it goes by. */
export interface Route {
  readonly name: string;
  readonly id: string;
  /** The start of its id. A server's name may hold a dot, so the id alone does not tell. */
  readonly server: string;
  readonly upstream: Upstream;
  readonly tool: Tool;
}

/** The tools of all servers. */
export class Catalog {
  readonly upstreams: readonly Upstream[];
  readonly #link: ClientLink;
  readonly #nameOf: (server: string, tool: string) => string;
  #onToolIds: GatewayOptions["onToolIds"];
  #routes = new Map<string, Route>();
  #wasListed = false;

  constructor(options: GatewayOptions, link: ClientLink, limits: Limits) {
    const { servers, logins, warn, onToolIds, keepsNames, pages = true } = options;
    this.#nameOf = keepsNames ? (_, tool) => ownName(tool, pages) : createToolNamer();
    const shared: UpstreamOptions = {
      link,
      limits,
      logins,
      warn,
      onToolsChanged: () => this.#update(),
      screen: (from, method, texts) => screenTexts(from, method, texts, options),
    };
    this.upstreams = servers.map((entry) => new Upstream(entry, shared));
    this.#link = link;
    this.#onToolIds = onToolIds;
    options.changes?.listen(() => this.#update());
  }

  /** The tools that are known by now. */
  get routes(): Route[] {
    return [...this.#routes.values()];
  }

  /** Leaves out a server that is slow or has never been up. The client is told when it comes. */
  async list(): Promise<Route[]> {
    await Promise.all([
      this.wakeUnlisted(),
      ...this.upstreams.map((one) => one.toolList.freshen()),
    ]);
    this.#wasListed = true;
    this.#tellToolIds();
    return this.routes;
  }

  /** Any call tries the servers again that have never been up, as no call can name their tools. */
  async find(name: string): Promise<Route | undefined> {
    const woken = this.wakeUnlisted();
    if (!this.#routes.has(name)) await woken;
    return this.#routes.get(name);
  }

  async wakeUnlisted(): Promise<void> {
    const unlisted = this.upstreams.filter(({ tools }) => !tools);
    await Promise.all(unlisted.map((upstream) => upstream.wake()));
  }

  #update(): void {
    const routes = this.upstreams.flatMap((upstream) =>
      (upstream.tools ?? []).map((tool) => this.#routeTo(upstream, tool)),
    );
    this.#routes = new Map(routes.map((route) => [route.name, route]));
    // It fails only if the client has gone.
    if (this.#wasListed) this.#link.server.sendToolListChanged().catch(() => {});
    if (this.upstreams.every(({ tools }) => tools)) this.#tellToolIds();
  }

  #tellToolIds(): void {
    const ids = this.routes.map(({ id }) => id);
    const unlisted = this.upstreams.filter(({ tools }) => !tools).map(({ name }) => name);
    this.#onToolIds?.(ids, unlisted);
    this.#onToolIds = undefined;
  }

  #routeTo(upstream: Upstream, tool: Tool): Route {
    const server = upstream.idStart;
    return {
      name: this.#nameOf(upstream.name, tool.name),
      id: server + tool.name,
      server,
      upstream,
      tool,
    };
  }
}
