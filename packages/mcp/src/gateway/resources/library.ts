import { getOwn, isStructure } from "@factgate/path/internal";
import { ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";
import type { Catalog } from "../catalog.js";
import { mayOfferResources } from "../may-offer-resources.js";
import { offeredTools } from "../offered-tools.js";
import type { GatewayOptions } from "../options.js";
import { createToolNamer } from "../tool-names.js";
import type { Upstream } from "../upstream.js";
import { fitsTemplate } from "./fits-template.js";
import { Shelf } from "./shelf.js";

/** Which server has a resource or a prompt, among those that may offer any. */
export class Library {
  readonly resources = new Shelf("resources");
  readonly templates = new Shelf("resourceTemplates");
  readonly prompts = new Shelf("prompts");
  readonly #nameOf = createToolNamer();
  readonly #reported = new Set<Upstream>();
  readonly #catalog: Catalog;
  readonly #options: GatewayOptions;

  constructor(catalog: Catalog, options: GatewayOptions) {
    this.#catalog = catalog;
    this.#options = options;
  }

  /** Asked each time, since contracts and the policy change. */
  async openServers(): Promise<Upstream[]> {
    await this.#catalog.wakeUnlisted();
    const { upstreams } = this.#catalog;
    const verdicts = await Promise.all(upstreams.map((one) => this.#isOpen(one)));
    return upstreams.filter((_, index) => verdicts[index]);
  }

  promptName({ name }: Upstream, prompt: string): string {
    return this.#options.keepsNames ? prompt : this.#nameOf(name, prompt);
  }

  async findPrompt(offeredName: string): Promise<{ upstream: Upstream; name: string }> {
    const servers = await this.openServers();
    for (const way of ["known", "fetch"] as const) {
      const lists = await Promise.all(servers.map((one) => this.prompts[way](one)));
      for (const [index, upstream] of servers.entries()) {
        const found = lists[index]?.find(
          ({ name }) => this.promptName(upstream, name) === offeredName,
        );
        if (found) return { upstream, name: found.name };
      }
    }
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, "There is no such prompt.");
  }

  /** No other server gets to see the URI, which may itself be private. */
  async ownerOf(uri: string): Promise<Upstream> {
    const servers = await this.openServers();
    for (const way of ["known", "fetch"] as const) {
      const claims = await Promise.all(servers.map((one) => this.#claimOf(one, uri, way)));
      const claiming = (claim: string) => servers.filter((_, index) => claims[index] === claim);
      // Of two servers that list a URI, the client was shown the first.
      const ranks = [claiming("listed").slice(0, 1), claiming("linked"), claiming("fits")];
      const [owner, rival] = ranks.find(({ length }) => length > 0) ?? [];
      if (rival)
        throw new ProtocolError(
          ProtocolErrorCode.InvalidParams,
          "Several servers may have this resource.",
        );
      if (owner) return owner;
    }
    throw new ProtocolError(ProtocolErrorCode.ResourceNotFound, "There is no such resource.");
  }

  /** The server of an offered tool that names this page as its user interface. */
  async ownerOfPage(uri: string): Promise<Upstream | undefined> {
    if (!uri.startsWith("ui://")) return undefined;
    await this.#catalog.wakeUnlisted();
    const tools = await offeredTools(this.#catalog.routes, this.#options, () => {});
    const tool = tools.find(({ _meta }) => names(_meta, uri));
    return tool && (await this.#catalog.find(tool.name))?.upstream;
  }

  async #claimOf(upstream: Upstream, uri: string, way: "known" | "fetch") {
    const [resources, templates] = await Promise.all([
      this.resources[way](upstream),
      this.templates[way](upstream),
    ]);
    if (resources.some((resource) => resource.uri === uri)) return "listed";
    if (upstream.links.has(uri)) return "linked";
    const fits = templates.some(
      ({ uriTemplate }) => uriTemplate === uri || fitsTemplate(uri, uriTemplate),
    );
    return fits ? "fits" : undefined;
  }

  async #isOpen(upstream: Upstream): Promise<boolean> {
    if (await mayOfferResources(upstream, this.#options)) return true;
    const hasAny = ["resources", "prompts"].some((key) => getOwn(upstream.capabilities, key));
    if (hasAny && upstream.tools && !this.#reported.has(upstream)) {
      this.#reported.add(upstream);
      this.#options.warn(
        `The resources and prompts of the server ${upstream.name} are not offered, since they would go round a rule for its tools.`,
      );
    }
    return false;
  }
}

function names(meta: unknown, uri: string): boolean {
  return isStructure(meta) ? Object.values(meta).some((inner) => names(inner, uri)) : meta === uri;
}
