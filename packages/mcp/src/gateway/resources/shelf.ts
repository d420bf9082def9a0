import { getOwn } from "@factgate/path/internal";
import {
  isSpecType,
  type Prompt,
  type Resource,
  type ResourceTemplateType,
} from "@modelcontextprotocol/client";
import type { Upstream } from "../upstream.js";

interface Items {
  resources: Resource;
  resourceTemplates: ResourceTemplateType;
  prompts: Prompt;
}

/** A list, by the key that holds it in a result. */
export type Kind = keyof Items;

const LISTS: {
  [K in Kind]: {
    method: string;
    needs: "resources" | "prompts";
    is: (item: unknown) => item is Items[K];
  };
} = {
  resources: { method: "resources/list", needs: "resources", is: isSpecType.Resource },
  resourceTemplates: {
    method: "resources/templates/list",
    needs: "resources",
    is: isSpecType.ResourceTemplate,
  },
  prompts: { method: "prompts/list", needs: "prompts", is: isSpecType.Prompt },
};

/** The last list of one kind that each server gave. */
export class Shelf<K extends Kind> {
  readonly #kind: K;
  readonly #last = new WeakMap<Upstream, Items[K][]>();

  constructor(kind: K) {
    this.#kind = kind;
  }

  get method(): string {
    return LISTS[this.#kind].method;
  }

  /** A server that is slow or broken keeps its last list, and a malformed item costs only itself. */
  async fetch(upstream: Upstream): Promise<Items[K][]> {
    const { method, needs, is } = LISTS[this.#kind];
    if (!getOwn(upstream.capabilities, needs)) return [];
    const items = await upstream.list(method, this.#kind).catch(() => undefined);
    this.#last.set(upstream, items?.filter(is) ?? this.#last.get(upstream) ?? []);
    return this.known(upstream);
  }

  async known(upstream: Upstream): Promise<Items[K][]> {
    return this.#last.get(upstream) ?? this.fetch(upstream);
  }
}
