import { jsonIn, stringifyExact } from "@factgate/path/internal";
import type {
  Client,
  LoggingMessageNotificationParams,
  Progress,
} from "@modelcontextprotocol/client";
import type { ClientLink } from "../client-link.js";
import { Outbox } from "./outbox.js";
import type { Relay } from "./relay.js";

/** Protects a server's free text. It gives nothing if a rule keeps all of that from the client. */
export type Screen = (method: string, texts: string[]) => Promise<string[] | undefined>;

const LEVELS = ["debug", "info", "notice", "warning", "error", "critical", "alert", "emergency"];
const MAX_WAITING = 100;

/** One server's progress and log messages, on their way to the client. */
export class Notices {
  /** The client's requests that are with this server now. */
  readonly #relays = new Set<() => Relay>();
  readonly #logs = new Outbox(MAX_WAITING);
  readonly #link: ClientLink;
  readonly #screen: Screen;

  constructor(link: ClientLink, screen: Screen) {
    this.#link = link;
    this.#screen = screen;
  }

  listenTo(client: Client): void {
    client.setNotificationHandler("notifications/message", ({ params }) => {
      const { logLevel = "debug" } = this.#link;
      if (LEVELS.indexOf(params.level) < LEVELS.indexOf(logLevel)) return;
      const relays = [...this.#relays].map((current) => current());
      const relay = relays.find((one) => one.logLevel !== undefined);
      // A client of the 2026 revision takes a log only as part of a request that asks for one.
      if (relay || !this.#link.isModern) this.#logs.add(() => this.#log(params, relay));
    });
  }

  /** Relays the notices of a request. They reach the client before its result does. */
  async during(
    current: () => Relay,
    request: (onprogress: ((progress: Progress) => void) | undefined) => Promise<unknown>,
  ): Promise<unknown> {
    const outbox = new Outbox(MAX_WAITING);
    const onprogress = (progress: Progress) =>
      outbox.add(() => this.#progress(progress, current()));
    this.#relays.add(current);
    try {
      return await request(current().progress && onprogress);
    } finally {
      this.#relays.delete(current);
      await Promise.all([outbox.flush(), this.#logs.flush()]);
    }
  }

  async #progress({ progress, total, message }: Progress, relay: Relay): Promise<void> {
    const [shown] = (message && (await this.#screen("notifications/progress", [message]))) || [];
    await relay.progress?.({ progress, total, message: shown });
  }

  async #log(params: LoggingMessageNotificationParams, relay: Relay | undefined): Promise<void> {
    const { level, data = null, logger = "" } = params;
    const text = typeof data === "string" ? data : stringifyExact(data);
    const [shown, name] = (await this.#screen("notifications/message", [text, logger])) ?? [];
    if (shown === undefined) return;
    const safe = typeof data === "string" ? shown : (jsonIn(shown) ?? shown);
    if (relay) return relay.log(level, safe, name || undefined);
    await this.#link.server.sendLoggingMessage({ level, data: safe, logger: name || undefined });
  }
}
