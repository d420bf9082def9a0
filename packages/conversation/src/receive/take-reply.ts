import { isObject } from "@factgate/path/internal";
import { ProjectionError } from "@factgate/projection";
import {
  type Candidates,
  choosableOf,
  chooseAmong,
  dataBesideText,
  Exposed,
  hasContract,
  isBareToolResult,
  type Part,
  type Reception,
  receive,
  receiveError,
  replyOfPart,
  type Unwrapped,
  unwrap,
  unwrapToolResult,
  withSigned,
} from "@factgate/projection/internal";
import { toJsonText } from "../json-copy.js";
import type { Memory } from "../memory.js";
import { type Shown, showError, showReceived, showWhole } from "./show-reply.js";

/** What a reply needs to know of its call. */
export interface MadeCall {
  readonly id: string;
  readonly server: string;
  readonly candidates: Candidates;
  readonly written: unknown;
  readonly arguments: unknown;
}

/** What a door knows of a reply. */
export interface ReplyOptions {
  /** It is what the tool threw. */
  readonly isError?: boolean;
  /** It is an MCP result, whatever other keys it has. */
  readonly isToolResult?: boolean;
  /** The door passes its images and sounds on beside the view, so no note says that they are missing. */
  readonly passesMedia?: boolean;
}

const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** What may pass of a reply. Only the id chooses the contract, and then its variants. */
export async function takeReply(
  memory: Memory,
  call: MadeCall,
  reply: unknown,
  { isError, isToolResult, passesMedia }: ReplyOptions,
): Promise<Reception<Shown>> {
  const { unmatched } = memory.settings;
  const result = isToolResult || isBareToolResult(reply) ? unwrapToolResult(reply) : undefined;
  const [reading] = result?.readings ?? [];
  if (reading?.kind === "error" || isError) {
    const texts = reading?.kind === "error" ? reading.texts : [result?.text ?? errorTextOf(reply)];
    return mapResult(receiveError(texts), (error) => showError(error, memory));
  }
  if (unmatched === "pass_masked" && !hasContract(call.candidates)) {
    const text = textOf(reply, result);
    const caveats = passesMedia ? [] : (result?.caveats ?? []);
    return {
      expose: () => new Exposed().addTextsOf(text),
      finish: (concealer) => showWhole(concealer.text(text, true), caveats, memory),
    };
  }
  return takeChosen(memory, call, result ? replyOfPart(result) : unwrap(reply));
}

async function takeChosen(
  memory: Memory,
  call: MadeCall,
  reply: Unwrapped,
): Promise<Reception<Shown>> {
  const { unmatched, key } = memory.settings;
  const opened = await withSigned(reply, { key });
  const choice = chooseAmong(call.candidates, call.id, choosableOf(opened), call.arguments);
  if (unmatched === "error" && !choice.contract && !choice.isWithheld) {
    throw new ProjectionError("no_contract", "No contract covers this tool.");
  }
  const reception = receive(opened, choice, unmatched === "fallback" ? unmatched : "drop");
  return mapResult(reception, (received) => showReceived(received, memory));
}

function mapResult<Result>(
  { expose, finish }: Reception<Result>,
  show: (result: Result) => Shown,
): Reception<Shown> {
  return { expose, finish: (concealer) => show(finish(concealer)) };
}

/** A reply that is no text is written as JSON. An MCP result is its text, and any data that this lacks. */
function textOf(reply: unknown, result: Part | undefined): string {
  // As JSON, bytes would be numbers that no mask sees through.
  if (reply instanceof Uint8Array) return utf8.decode(reply);
  if (!result) return typeof reply === "string" ? reply : toJsonText(reply);
  const data = dataBesideText(reply, result);
  return [result.text, data === undefined ? undefined : toJsonText(data)]
    .filter(Boolean)
    .join("\n");
}

/** Of a thrown error only the message counts: its other fields may hold a whole request. */
function errorTextOf(error: unknown): string {
  if (typeof error === "string") return error;
  const message = isObject(error) ? error.message : undefined;
  return typeof message === "string" ? message : toJsonText(error ?? "");
}
