/** One of a user's servers, with the variables in its settings filled in. */
export type ServerEntry = LocalServer | RemoteServer;

export interface LocalServer {
  readonly name: string;
  readonly command: string;
  readonly args: readonly string[];
  /** Added to the few variables that every child gets. */
  readonly env: Readonly<Record<string, string>>;
  readonly cwd?: string | undefined;
}

export interface RemoteServer {
  readonly name: string;
  readonly url: string;
  readonly headers: Readonly<Record<string, string>>;
}
