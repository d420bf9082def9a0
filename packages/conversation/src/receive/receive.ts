import { ProjectionError, type UnmatchedMode } from "@factgate/projection";
import {
  type Candidates,
  type Choice,
  caveatNotes,
  chooseAmong,
} from "@factgate/projection/internal";
import { toJsonText } from "../json-copy.js";
import { isToolResult, unwrapToolResult } from "../pipeline/tool-result.js";
import { alone, choosableOf, unwrap } from "../pipeline/unwrap.js";
import { receiveContracted } from "./contracted.js";
import { type Reception, receiveError, type Setting } from "./reception.js";
import { receiveFallback, receiveMasked, receiveNothing, textOfToolResult } from "./unmatched.js";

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

/** Only the id chooses the contract, and then its variants. */
export function receive(incoming: Incoming, setting: Setting): Reception & { choice?: Choice } {
  const { id, reply, candidates } = incoming;
  const result = incoming.isToolResult || isToolResult(reply) ? unwrapToolResult(reply) : undefined;
  const [reading] = result?.readings ?? [];
  if (reading?.kind === "error") return receiveError(reading.texts, setting);
  if (incoming.isError) return receiveError([result?.text ?? errorTextOf(reply)], setting);

  const isPassed =
    incoming.unmatched === "pass_masked" && !candidates.own && candidates.variants.length === 0;
  if (isPassed && result) {
    const notes = incoming.passesMedia ? [] : caveatNotes(result.caveats);
    return receiveMasked(textOfToolResult(reply, result), notes, setting);
  }
  if (isPassed)
    return receiveMasked(typeof reply === "string" ? reply : toJsonText(reply), [], setting);

  const unwrapped = result && incoming.isToolResult ? alone(result) : unwrap(reply);
  const choice = chooseAmong(candidates, id, choosableOf(unwrapped), incoming.arguments);
  if (choice.contract) return { ...receiveContracted(choice.contract, unwrapped, setting), choice };
  if (choice.isWithheld || incoming.unmatched === "drop") return receiveNothing(setting);
  if (incoming.unmatched === "fallback") return receiveFallback(unwrapped, setting);
  throw new ProjectionError("no_contract", "No contract covers this tool.");
}

/** Of a thrown error only the message counts: its other fields may hold a whole request. */
function errorTextOf(error: unknown): string {
  if (typeof error === "string") return error;
  return error instanceof Error ? error.message : toJsonText(error ?? "");
}
