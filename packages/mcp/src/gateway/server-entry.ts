import type { Child } from "../process/start-child.js";

/** One of a user's servers, with the variables in its settings filled in. */
export type ServerEntry = LocalServer | RemoteServer;

interface NamedServer {
  readonly name: string;
  /** What the ids of its tools start with. Default: its name and a dot. */
  readonly idStart?: string | undefined;
  /** Left out if its settings restrict no tool. */
  readonly restriction?: ToolRestriction | undefined;
}

/** Which of a server's tools its settings allow, by the server's own names for them. */
export interface ToolRestriction {
  /** Without this list, every tool that is not excluded is allowed. */
  readonly only?: readonly string[] | undefined;
  readonly except: readonly string[];
}

export interface LocalServer extends NamedServer {
  readonly command: string;
  readonly args: readonly string[];
  /** Added to the few variables that every child gets. */
  readonly env: Readonly<Record<string, string>>;
  readonly cwd?: string | undefined;
  /** Given if its process is not the gateway's to start. */
  readonly supervisor?: Supervisor | undefined;
}

export interface Supervisor {
  start(): Promise<Child>;
  /** Is told when the server has stopped, or could not be connected to. */
  onDown(): void;
}

export interface RemoteServer extends NamedServer {
  readonly url: string;
  /** Left out if its settings do not say. Then Streamable HTTP is tried first, and SSE after it. */
  readonly transport?: "http" | "sse" | undefined;
  readonly headers: Readonly<Record<string, string>>;
}

export function allowsTool({ restriction }: ServerEntry, tool: string): boolean {
  if (!restriction) return true;
  const { only, except } = restriction;
  return !except.includes(tool) && (only?.includes(tool) ?? true);
}
