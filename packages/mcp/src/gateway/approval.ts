// A human is asked in a call's result, and the answer comes with a second call.
import { createHash, randomBytes, randomUUID } from "node:crypto";
import type { AskInRounds, Question } from "@factgate/conversation";
import { getOwn, stringifyExact } from "@factgate/path/internal";
import {
  type ClientCapabilities,
  createRequestStateCodec,
  type InputRequiredResult,
  inputRequired,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { chatNameIn } from "./chats.js";

/** What a client brings back from the last round of a call. */
interface Ticket {
  readonly id: string;
  /** A digest of the question and its chat. */
  readonly subject: string;
  /** The human has agreed, and the server has asked something since. */
  readonly isAgreed: boolean;
  readonly serverState?: string | undefined;
}

/** The human's part in one round of a call. */
export interface Approval {
  readonly ask: AskInRounds;
  /** The result that puts the question, if `ask` has left one open. */
  question(): Promise<InputRequiredResult | undefined>;
  /** What this round brings for the server: its own state, and the answers to its own questions. */
  readonly serverInput: { inputResponses?: Record<string, unknown>; requestState?: string };
  /** The state to send with a server's question, so that a yes lasts until the call is done. */
  stateFor(serverState: string | undefined): Promise<string | undefined>;
}

const PREFIX = "factgate-approval:";
const ANSWER_KEY = "approval";
const TICKET_SECONDS = 24 * 60 * 60;
const MAX_OPEN_TICKETS = 1000;

/** A client that declares elicitation without a mode means forms. */
export function canAsk({ elicitation }: ClientCapabilities): boolean {
  return elicitation !== undefined && (elicitation.form !== undefined || !elicitation.url);
}

/** Signs tickets, and takes each back once. A call with any other ticket starts anew. */
export class Approvals {
  readonly #codec = createRequestStateCodec<Ticket>({
    key: randomBytes(32),
    ttlSeconds: TICKET_SECONDS,
  });
  readonly #open = new Set<string>();

  async of(context: ServerContext): Promise<Approval> {
    const { inputResponses, requestState, _meta } = context.mcpReq;
    const given = requestState();
    const state = typeof given === "string" ? given : undefined;
    const isOurs = state?.startsWith(PREFIX) === true;
    const ticket = isOurs ? await this.#redeem(state, context) : undefined;
    const isForServer = !isOurs || ticket?.isAgreed;
    const serverState = isOurs ? ticket?.serverState : state;
    const answer = ticket?.isAgreed ? "accept" : getOwn(inputResponses?.[ANSWER_KEY], "action");
    let open: { question: Question; subject: string } | undefined;
    let agreed: string | undefined;

    return {
      serverInput: {
        ...(isForServer && inputResponses && { inputResponses }),
        ...(serverState !== undefined && { requestState: serverState }),
      },
      ask(question) {
        const subject = digestOf([question, chatNameIn(_meta)]);
        if (ticket?.subject !== subject) {
          open = { question, subject };
          return "later";
        }
        if (answer === "accept") agreed = subject;
        return answer === "accept";
      },
      question: async () =>
        open &&
        formFor(open.question, await this.#issue({ subject: open.subject, isAgreed: false })),
      stateFor: async (next) =>
        agreed ? this.#issue({ subject: agreed, isAgreed: true, serverState: next }) : next,
    };
  }

  async #issue(details: Omit<Ticket, "id">): Promise<string> {
    const id = randomUUID();
    const [oldest] = this.#open.add(id);
    if (this.#open.size > MAX_OPEN_TICKETS && oldest) this.#open.delete(oldest);
    return PREFIX + (await this.#codec.mint({ id, ...details }));
  }

  async #redeem(state: string, context: ServerContext): Promise<Ticket | undefined> {
    const signed = state.slice(PREFIX.length);
    const ticket = await this.#codec.verify(signed, context).catch(() => undefined);
    return ticket && this.#open.delete(ticket.id) ? ticket : undefined;
  }
}

function digestOf(value: unknown): string {
  return createHash("sha256").update(stringifyExact(value)).digest("base64url");
}

function formFor({ tool, arguments: given, reason }: Question, requestState: string) {
  const message = `Allow this call to ${tool}? ${reason}\n\n${visible(stringifyExact(given))}`;
  const form = inputRequired.elicit({
    message,
    requestedSchema: { type: "object", properties: {} },
  });
  return inputRequired({ inputRequests: { [ANSWER_KEY]: form }, requestState });
}

/** A sign that turns text round, or has no width, could make one address look like another. */
function visible(json: string): string {
  return json.replace(/\p{Cf}/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`);
}
