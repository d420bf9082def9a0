import type { Evidence } from "@factgate/grounding";
import type { JsonObject } from "@factgate/path";
import { jsonTextOf, type Violation } from "@factgate/path/internal";
import { type Candidates, candidatesFor, hasContract } from "@factgate/projection/internal";
import { AdmittedCalls } from "./arguments/admitted-calls.js";
import { echoesOf } from "./arguments/echoes.js";
import { judgeCall } from "./arguments/judge-call.js";
import { ConversationError, causeOf } from "./errors.js";
import { HandleTable } from "./handles/handle-table.js";
import { serverOf } from "./handles/origin.js";
import { createConcealer } from "./handles/reply-concealer.js";
import { ReplyHandles } from "./handles/reply-handles.js";
import { History, type Turn } from "./history.js";
import { toJsonText } from "./json-copy.js";
import {
  type ConversationEvent,
  type ConversationOptions,
  type Settings,
  settingsOf,
} from "./options.js";
import { type Incoming, receive } from "./receive/receive.js";
import type { Reception } from "./receive/reception.js";
import { restore } from "./saved.js";
import { type Answer, errorAnswer } from "./view.js";

/** A call with its handles put back, or why it must not be made. `text` tells a model what to do instead. */
export type Admission<Arguments = unknown> =
  { ok: true; arguments: Arguments } | { ok: false; violations: Violation[]; text: string };

export interface ReceiveOptions {
  /** Those that `admit` gave. */
  readonly arguments?: unknown;
  readonly isError?: boolean;
}

export interface Received extends Answer {
  facts: JsonObject;
}

/** Where in a tool's arguments a handle may go. */
export interface HandlePlaces {
  readonly everywhere: boolean;
  readonly paths: readonly string[];
}

/** What a framework or the gateway knows of a tool, beyond its id. */
interface ToolDetails {
  /** The start of the ids of its server's tools, such as `io.crm.`. Default: up to the first dot. */
  readonly server?: string;
  /** The names of the arguments that it has. */
  readonly declared?: readonly string[];
}

type ReplyDetails = ReceiveOptions &
  Pick<ToolDetails, "server"> &
  Partial<Pick<Incoming, "isToolResult" | "passesMedia">>;

const MAX_LISTED_VIOLATIONS = 20;

/** The state of one conversation, and the two checks that change it. Neither ever throws. */
export class Guard {
  readonly settings: Settings;
  readonly handles = new HandleTable();
  readonly history: History;
  readonly #onEvent: ConversationOptions["onEvent"];
  readonly #calls = new AdmittedCalls(this.handles);

  constructor(options: ConversationOptions) {
    this.settings = settingsOf(options);
    this.history = new History(this.settings.maxKeptBytes);
    this.#onEvent = options.onEvent;
    if (options.saved === undefined) return;
    const { handles, turns } = restore(options.saved);
    for (const handle of handles) this.handles.add(handle);
    for (const { size, ...turn } of turns) this.history.add(turn, size);
  }

  async handlePlaces(id: string): Promise<HandlePlaces> {
    const candidates = await candidatesFor(this.settings.contracts, id);
    const rules = [candidates.own, ...candidates.variants].flatMap((one) => one?.arguments ?? []);
    const getsHandles = this.settings.isTrusted(id) || this.settings.unmatched === "pass_masked";
    return {
      everywhere: !hasContract(candidates) && getsHandles,
      paths: rules.filter(({ accepts }) => accepts.length > 0).map(({ path }) => path),
    };
  }

  async admit(
    id: string,
    given: unknown,
    { server = serverOf(id), declared }: ToolDetails = {},
  ): Promise<Admission> {
    let candidates: Candidates | undefined;
    try {
      candidates = await this.#candidatesFor(id);
      const call = {
        server,
        arguments: given,
        candidates,
        declared,
        isTrusted: this.settings.isTrusted(id),
      };
      const { violations, resolved, handles } = judgeCall(call, this.handles, this.history.index);
      if (violations.length > 0) return this.#refuse(id, candidates, violations);
      for (const handle of handles) this.handles.noteSent(handle, id);
      this.#calls.note(id, given, resolved);
      return { ok: true, arguments: resolved };
    } catch (error) {
      const rule = error instanceof ConversationError ? error.code : "internal_error";
      return this.#refuse(id, candidates, [{ path: "#", rule, message: causeOf(error) }]);
    }
  }

  async receive(id: string, reply: unknown, options: ReplyDetails = {}): Promise<Received> {
    let event: Partial<ConversationEvent> = { outcome: "error" };
    let received: Received;
    try {
      const candidates = await this.#candidatesFor(id);
      ({ received, event } = this.#receiveNow(id, reply, candidates, options));
    } catch (error) {
      const cause = `The call was made, but its reply cannot be shown. ${causeOf(error)}`;
      received = { ...errorAnswer({ error: cause }, this.settings.style), facts: {} };
    }
    this.#emit(id, () => ({
      ...event,
      chars_in: lengthOf(reply),
      chars_out: received.text.length,
    }));
    return received;
  }

  /** For what a tool threw. */
  receiveError(id: string, error: unknown, options: ReceiveOptions = {}): Promise<Received> {
    return this.receive(id, error, { ...options, isError: true });
  }

  /** Waits for nothing, so that calls which run side by side cannot see each other half done. */
  #receiveNow(id: string, reply: unknown, candidates: Candidates, options: ReplyDetails) {
    const { unmatched, style } = this.settings;
    const { arguments: given, isError = false, isToolResult = false, passesMedia } = options;
    const written = this.#calls.asWritten(id, given);
    const handles = new ReplyHandles(this.handles);
    const madeBy = hasContract(candidates) ? "contract" : "pattern";
    const { answer, facts, choice, ...reception } = receive(
      { id, reply, arguments: given, isError, isToolResult, passesMedia, candidates, unmatched },
      {
        handles,
        concealer: createConcealer({
          handles,
          madeBy,
          written,
          echoes: echoesOf(written, this.handles),
        }),
        style,
        newId: () => this.history.newId(),
      },
    );

    const turn = turnOf([id, choice?.id ?? id], written, reception);
    const kept = reception.text ?? JSON.stringify(turn);
    const mayGoBack = madeBy === "pattern" && unmatched === "pass_masked";
    const server = options.server ?? serverOf(id);
    const origin = mayGoBack ? { server, arguments: given } : undefined;
    const hidden = handles.keep(reception.text ?? kept + answer.text, origin);
    if (reception.text === undefined) this.history.addJson(kept);
    else this.history.add(turn, kept.length + toJsonText(written).length);
    const { outcome, drift = [] } = reception;
    const contract = (choice?.contract ?? candidates.own)?.name ?? null;
    return { received: { ...answer, facts }, event: { outcome, contract, hidden, drift } };
  }

  async #candidatesFor(id: string): Promise<Candidates> {
    const candidates = await candidatesFor(this.settings.contracts, id);
    if (!candidates.couldNotAsk) return candidates;
    throw new ConversationError(
      "unavailable",
      "Its contract could not be fetched. Try again later.",
    );
  }

  #refuse(id: string, candidates: Candidates | undefined, violations: Violation[]): Admission {
    const lines = violations
      .slice(0, MAX_LISTED_VIOLATIONS)
      .map(({ path, message }) => `${path}: ${message}`);
    const error = ["The call was not made.", ...lines].join("\n");
    const text = errorAnswer({ error }, this.settings.style).view.error ?? "";
    this.#emit(id, () => ({
      contract: candidates?.own?.name ?? null,
      outcome: "refused",
      chars_out: text.length,
      violations: violations.map(({ rule }) => ({ rule })),
    }));
    return { ok: false, violations, text };
  }

  #emit(schema: string, details: () => Partial<ConversationEvent>): void {
    const onEvent = this.#onEvent;
    if (!onEvent) return;
    const event: ConversationEvent = {
      at: new Date().toISOString(),
      schema,
      contract: null,
      outcome: "error",
      chars_in: 0,
      chars_out: 0,
      hidden: 0,
      drift: [],
      violations: [],
      ...details(),
    };
    // A listener that throws or rejects changes nothing.
    (async () => onEvent(event))().catch(() => {});
  }
}

/** A variant's facts answer to both its ids. A reply that is no evidence still says what was written. */
function turnOf(
  ids: readonly string[],
  written: unknown,
  { evidence, document }: Pick<Reception, "evidence" | "document">,
): Turn {
  const items = [...new Set(ids)].map(
    (source): Evidence => ({ source, data: evidence ?? null, arguments: written }),
  );
  return { kind: "call", evidence: evidence || written !== undefined ? items : [], document };
}

function lengthOf(reply: unknown): number {
  return (typeof reply === "string" ? reply : (jsonTextOf(reply) ?? "")).length;
}
