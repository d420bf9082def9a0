import * as z from "zod";

/** Environment variables, such as `process.env`. */
export type Env = Readonly<Record<string, string | undefined>>;

export interface RemoteSettings {
  readonly url: string;
  readonly transport: "rest" | "jsonrpc";
  readonly set: string;
  readonly token: string | undefined;
  readonly prefetch: readonly string[];
  readonly cacheDir: string | undefined;
  readonly refreshesWhenIdle: boolean;
  readonly intervalMs: number;
}

export interface Settings {
  readonly root: string | undefined;
  readonly remote: RemoteSettings | undefined;
}

const GIT_URL =
  /^(?:git[+:]|ssh:|[\w.-]+@[\w.-]+:|https?:\/\/(?:[^/]*@)?(?:github\.com|gitlab\.com|bitbucket\.org)\/)|\.git\/?$/i;
const INTERVAL = "must be a whole number from 30 to 3600";

const url = z
  .string()
  .refine((text) => !GIT_URL.test(text), {
    error: "is a Git URL. Give that to factgate-server --sets-git, and its /v1/snapshot here",
    abort: true,
  })
  .refine((text) => /^https?:\/\//i.test(text) && URL.canParse(text), {
    error: "must be an http or https URL",
    abort: true,
  })
  .refine((text) => !new URL(text).username && !new URL(text).password, {
    error: "must not hold a user or a password. Use CONTRACT_SNAPSHOT_TOKEN",
  });

const variables = z.object({
  CONTRACT_ROOT: z.string().optional(),
  CONTRACT_SNAPSHOT_URL: url.optional(),
  CONTRACT_SNAPSHOT_TRANSPORT: z
    .enum(["rest", "jsonrpc"], "must be rest or jsonrpc")
    .default("rest"),
  CONTRACT_SNAPSHOT_TOKEN: z
    .string()
    .regex(/^[!-~]+$/, "must be ASCII without spaces")
    .optional(),
  CONTRACT_SET: z.string().default("default"),
  CONTRACT_PREFETCH_SCHEMAS: z.string().default(""),
  CONTRACT_CACHE_DIR: z.string().optional(),
  CONTRACT_BACKGROUND_REFRESH_ENABLED: z.stringbool("must be true or false").default(false),
  CONTRACT_REFRESH_INTERVAL_SECONDS: z
    .string()
    .refine((text) => /^\d+$/.test(text) && Number(text) >= 30 && Number(text) <= 3600, INTERVAL)
    .default("300"),
});

/** Throws an error with the code `invalid_setting` that names each wrong variable, but no value. */
export function settingsFromEnv(env: Env): Settings {
  const given = Object.keys(variables.shape).map((name) => [name, env[name]?.trim() || undefined]);
  const { data, error } = variables.safeParse(Object.fromEntries(given));
  if (error) {
    const faults = error.issues.map(({ path, message }) => `${path.join()} ${message}.`);
    throw Object.assign(new Error(faults.join(" ")), { code: "invalid_setting" });
  }
  const root = data.CONTRACT_ROOT;
  if (data.CONTRACT_SNAPSHOT_URL === undefined) return { root, remote: undefined };
  const prefetch = data.CONTRACT_PREFETCH_SCHEMAS.split(",").map((schema) => schema.trim());
  const remote = {
    url: data.CONTRACT_SNAPSHOT_URL,
    transport: data.CONTRACT_SNAPSHOT_TRANSPORT,
    set: data.CONTRACT_SET.normalize(),
    token: data.CONTRACT_SNAPSHOT_TOKEN,
    prefetch: prefetch.filter(Boolean),
    cacheDir: data.CONTRACT_CACHE_DIR,
    refreshesWhenIdle: data.CONTRACT_BACKGROUND_REFRESH_ENABLED,
    intervalMs: Number(data.CONTRACT_REFRESH_INTERVAL_SECONDS) * 1000,
  };
  return { root, remote };
}
