import { getOwn, isObject } from "@factgate/path/internal";
import { type Caveat, ProjectionError } from "@factgate/projection";
import {
  BINARY_MARK,
  type Candidates,
  choosableOf,
  chooseAmong,
  dataBesideText,
  hasContract,
  hasMedia,
  isBareToolResult,
  type Part,
  type Reception,
  receive,
  receiveError,
  receiveText,
  replyOfPart,
  type Unwrapped,
  unwrap,
  unwrapToolResult,
  withoutBinary,
  withSigned,
} from "@factgate/projection/internal";
import { toJsonText } from "../json-copy.js";
import type { Memory } from "../memory.js";
import type { Parts } from "./parts.js";
import { type Shown, showError, showReceived, showWhole } from "./show-reply.js";
import { takeParts } from "./take-parts.js";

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
  /** Its texts and data, for a door that keeps the shape of a reply under `pass_masked`. */
  readonly parts?: Parts;
}

const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** What may pass of a reply. Only the id chooses the contract, and then its variants. */
export async function takeReply(
  memory: Memory,
  call: MadeCall,
  reply: unknown,
  options: ReplyOptions,
): Promise<Reception<Shown>> {
  const { unmatched, style } = memory.settings;
  const whole = await takeWhole(memory, call, reply, options);
  if (!options.parts || unmatched !== "pass_masked" || hasContract(call.candidates)) return whole;
  const isError = Boolean(options.isError || getOwn(reply, "isError"));
  return takeParts(options.parts, { budget: style.budget, isError, whole });
}

async function takeWhole(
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
    const reception = receiveError(texts, { hasContract: hasContract(call.candidates) });
    return mapResult(reception, (error) => showError(error, memory));
  }
  if (unmatched === "pass_masked" && !hasContract(call.candidates)) {
    const around = result && !passesMedia ? caveatsOf(reply, result) : [];
    return mapResult(receiveText(textOf(reply, result)), (text) => {
      const binary: Caveat[] = text.includes(BINARY_MARK) ? [{ code: "binary" }] : [];
      return showWhole(text, [...around, ...binary], memory);
    });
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
  if (reply instanceof Uint8Array) return textOfBytes(reply);
  if (!result) return typeof reply === "string" ? reply : toJsonText(withoutBinary(reply));
  const data = dataBesideText(reply, result);
  return [result.text, data === undefined ? undefined : toJsonText(data)]
    .filter(Boolean)
    .join("\n");
}

/** A file that was read without an encoding is still text. UTF-16 decodes too, but no mask reads it. */
function textOfBytes(bytes: Uint8Array): string {
  try {
    return bytes.includes(0) ? BINARY_MARK : utf8.decode(bytes);
  } catch {
    return BINARY_MARK;
  }
}

function caveatsOf(reply: unknown, { caveats }: Part): readonly Caveat[] {
  return hasMedia(reply) ? [...caveats, { code: "media" }] : caveats;
}

/** Of a thrown error only the message counts: its other fields may hold a whole request. */
function errorTextOf(error: unknown): string {
  if (typeof error === "string") return error;
  const message = isObject(error) ? error.message : undefined;
  return typeof message === "string" ? message : toJsonText(withoutBinary(error) ?? "");
}
