import { invalidArgument } from "./client-error.js";
import { request } from "./connection.js";
import { createRuns } from "./create-runs.js";
import { type Delay, sleep } from "./retry.js";
import type { CallOptions, Runs } from "./runs.js";
import { createSend } from "./send.js";
import type { FormatList } from "./shapes.js";
import { baseUrlOf } from "./urls.js";

/** Which server to call, and as whom. */
export interface ClientOptions {
  /** The server, such as `http://127.0.0.1:8787`. It may have a path. */
  readonly url: string;
  /** A backend's key. A server without keys needs none. */
  readonly apiKey?: string | undefined;
  /** In place of a key: the token of the one run that an agent works on. */
  readonly token?: string | undefined;
  /** Waits between attempts. A test can pass one that returns at once. */
  readonly delay?: Delay | undefined;
}

/** The runs and formats of one server. */
export interface Client {
  readonly runs: Runs;
  readonly formats: {
    /**
     * The formats that runs can be created in.
     *
     * @example
     * const names = (await client.formats.list()).data.map((format) => format.name);
     */
    list(options?: CallOptions): Promise<FormatList>;
  };
}

/**
 * A client for a factgate server.
 *
 * @example
 * const client = createClient({ url: "http://127.0.0.1:8787", apiKey });
 * const run = await client.runs.create({ format: "film", instruction, schema: Film });
 * const { output } = await client.runs.wait(run);
 */
export function createClient({ url, apiKey, token, delay = sleep }: ClientOptions): Client {
  if (apiKey && token) throw invalidArgument("Give apiKey or token, not both.");
  const connection = { send: createSend(baseUrlOf(url), apiKey || token), delay };
  return {
    runs: createRuns(connection),
    formats: {
      list: ({ signal } = {}) =>
        request(connection, { method: "GET", path: "/v1/formats", signal }),
    },
  };
}
