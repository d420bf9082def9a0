import { isObject } from "@factgate/path/internal";
import { ProjectionError, type UnmatchedMode } from "@factgate/projection";
import {
  type Candidates,
  type Choice,
  chooseAmong,
  hasContract,
} from "@factgate/projection/internal";
import { toJsonText } from "../json-copy.js";
import type { Part } from "../pipeline/part.js";
import { dataBesideText, isBareToolResult, unwrapToolResult } from "../pipeline/tool-result.js";
import { choosableOf, replyOfPart, type Unwrapped, unwrap } from "../pipeline/unwrap.js";
import { receiveContracted } from "./contracted.js";
import { type Reception, type ReplyContext, receiveError } from "./reception.js";
import { receiveFallback, receiveMasked, receiveNothing } from "./unmatched.js";

/** What becomes of a reply without a contract. */
export type UnmatchedReplies = UnmatchedMode | "pass_masked";

/** A reply, and what is known of the call that gave it. */
export interface Incoming {
  readonly id: string;
  readonly reply: unknown;
  readonly arguments: unknown;
  readonly isError: boolean;
  /** It is known to be an MCP result, and is never read as it is. */
  readonly isToolResult: boolean;
  /** Its images and sounds are passed on beside the view, so no note says that they are missing. */
  readonly passesMedia?: boolean;
  readonly candidates: Candidates;
  readonly unmatched: UnmatchedReplies;
}

const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** Only the id chooses the contract, and then its variants. */
export function receive(
  incoming: Incoming,
  context: ReplyContext,
): Reception & { choice?: Choice } {
  const { reply, candidates } = incoming;
  const result =
    incoming.isToolResult || isBareToolResult(reply) ? unwrapToolResult(reply) : undefined;
  const [reading] = result?.readings ?? [];
  if (reading?.kind === "error") return receiveError(reading.texts, context);
  if (incoming.isError) return receiveError([result?.text ?? errorTextOf(reply)], context);
  if (incoming.unmatched === "pass_masked" && !hasContract(candidates)) {
    const caveats = incoming.passesMedia ? [] : (result?.caveats ?? []);
    return receiveMasked(textOf(reply, result), caveats, context);
  }
  return receiveChosen(
    incoming,
    result && incoming.isToolResult ? replyOfPart(result) : unwrap(reply),
    context,
  );
}

function receiveChosen(
  incoming: Incoming,
  unwrapped: Unwrapped,
  context: ReplyContext,
): ReturnType<typeof receive> {
  const { id, candidates } = incoming;
  const choice = chooseAmong(candidates, id, choosableOf(unwrapped), incoming.arguments);
  if (choice.contract) return { ...receiveContracted(choice.contract, unwrapped, context), choice };
  if (choice.isWithheld || incoming.unmatched === "drop") return receiveNothing(context);
  if (incoming.unmatched === "fallback") return receiveFallback(unwrapped, context);
  throw new ProjectionError("no_contract", "No contract covers this tool.");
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
