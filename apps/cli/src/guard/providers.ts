import { Failure } from "../failure.js";

/** Each provider's address, as its SDK takes it. */
export interface Providers {
  readonly anthropic: string;
  readonly openai: string;
}

export function providersOf(flags: Partial<Providers>, env: NodeJS.ProcessEnv): Providers {
  function choose(name: keyof Providers, variable: string, standard: string): string {
    const address = flags[name] ?? (env[variable]?.trim() || standard);
    if (isUsable(address)) return address;
    const source = flags[name] === undefined ? variable : `--${name}`;
    const advice = `must be an http or https address without a password, such as ${standard}.`;
    throw new Failure("invalid_provider", `${source} ${advice}`);
  }
  return {
    anthropic: choose("anthropic", "ANTHROPIC_BASE_URL", "https://api.anthropic.com"),
    openai: choose("openai", "OPENAI_BASE_URL", "https://api.openai.com/v1"),
  };
}

function isUsable(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const { protocol, username, password } = new URL(address);
  return /^https?:$/.test(protocol) && username === "" && password === "";
}

/** Where a request to `/anthropic/…` or `/openai/…` is going. */
export function targetOf({ pathname, search }: URL, providers: Providers): URL | undefined {
  const [, name, path] = /^\/(anthropic|openai)(\/.*)$/.exec(pathname) ?? [];
  if (!path) return undefined;
  const target = new URL(name === "anthropic" ? providers.anthropic : providers.openai);
  const base = target.pathname.replace(/\/+$/, "");
  // Clients differ on whether /v1 belongs to the address or to the route.
  target.pathname = base + (base.endsWith("/v1") ? path.replace(/^\/v1\//, "/") : path);
  target.search = [target.search.slice(1), search.slice(1)].filter(Boolean).join("&");
  return target;
}
