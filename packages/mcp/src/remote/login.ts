import * as z from "zod";
import type { RemoteServer } from "../gateway/server-entry.js";

/** Where the tokens of remote servers are kept, by each server's name. Processes may share one. */
export interface LoginStore {
  /** The JSON value that was last written, or `undefined`. */
  read(server: string): unknown;
  write(server: string, login: unknown): void;
  /** Runs `work` while nobody else changes that login. */
  exclusively<Value>(server: string, work: () => Promise<Value>): Promise<Value>;
  /** The command with which the user signs in. */
  commandFor(server: string): string;
}

const loginSchema = z.object({
  format: z.literal(1),
  /** The only address that gets the access token. */
  url: z.string(),
  /** The only authorisation server that gets the refresh token and the client's secret. */
  issuer: z.object({
    url: z.string(),
    tokenEndpoint: z.string().optional(),
    authMethods: z.array(z.string()).optional(),
  }),
  resource: z.string().optional(),
  client: z.object({
    client_id: z.string(),
    client_secret: z.string().optional(),
    token_endpoint_auth_method: z.string().optional(),
  }),
  tokens: z.object({ access_token: z.string(), refresh_token: z.string().optional() }),
  /** What the next sign-in asks for: all that was asked for before, and all that calls have lacked. */
  scope: z.string().optional(),
});

export type Login = z.infer<typeof loginSchema>;

/** Nothing, if the server's address has changed since the user signed in. */
export function loginFor({ name, url }: RemoteServer, logins: LoginStore): Login | undefined {
  const { data } = loginSchema.safeParse(logins.read(name));
  return data?.url === url ? data : undefined;
}

/** Keeps only what the schema names, so no ID token. */
export function saveLogin({ name }: RemoteServer, logins: LoginStore, login: Login): void {
  logins.write(name, loginSchema.parse(login));
}
