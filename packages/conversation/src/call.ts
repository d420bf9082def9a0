import type { Violation } from "@factgate/path/internal";
import type { Contract } from "@factgate/projection";
import { contractsOf } from "@factgate/projection/internal";
import { judgeCall } from "./arguments/judge-call.js";
import { ConversationError, causeOf, isAbort } from "./errors.js";
import { toJsonText } from "./json-copy.js";
import { lastValueOf } from "./last-value.js";
import type { Memory } from "./memory.js";
import { type Received, receiveReply } from "./receive/receive.js";
import type { MadeCall, ReplyOptions } from "./receive/take-reply.js";
import { serverOf } from "./source.js";
import { declaredArguments } from "./tools/declared-arguments.js";
import { errorAnswer } from "./view.js";

/** A call that may be made. Its reply is received through it. */
export interface Call<Arguments = unknown> {
  readonly ok: true;
  /** The tool's id. */
  readonly id: string;
  readonly server: string;
  /** The tool's own contract and its variants. */
  readonly contracts: readonly Contract[];
  /** The arguments as the model wrote them, with handles. */
  readonly written: unknown;
  /** What the tool gets: the same, with the values put back. */
  readonly arguments: Arguments;
  /** What a model is shown of the reply. */
  receive(reply: unknown, options?: ReplyOptions): Promise<Received>;
  /** Makes the call, and receives its value, the last of its stream, or its error. Only an abort is thrown. */
  run(execute: (args: Arguments) => unknown): Promise<Received>;
}

/** Why a call must not be made. `text` tells a model what to do instead. */
export interface Refused {
  readonly ok: false;
  readonly violations: Violation[];
  readonly text: string;
}

export type Admission<Arguments = unknown> = Call<Arguments> | Refused;

/** What a door knows of a tool, beyond its id. */
export interface ToolDetails {
  /** The start of the ids of its server's tools, such as `io.crm.`. Default: up to the first dot. */
  readonly server?: string;
  /** The JSON Schema of its arguments. */
  readonly inputSchema?: unknown;
}

const MAX_LISTED_VIOLATIONS = 20;

/** Holds what a model wrote to the tool's rules. It never throws. */
export async function admit(
  memory: Memory,
  id: string,
  given: unknown,
  { server = serverOf(id), inputSchema }: ToolDetails,
): Promise<Admission> {
  const { settings, handles, history } = memory;
  let contract: Contract | undefined;
  try {
    const candidates = await settings.candidatesFor(id);
    contract = candidates.own;
    const declared = inputSchema === undefined ? undefined : declaredArguments(inputSchema);
    const asked = {
      server,
      arguments: given,
      candidates,
      declared,
      isTrusted: settings.isTrusted(id),
    };
    const verdict = judgeCall(asked, handles, history.index);
    if (verdict.violations.length > 0) return refuse(memory, id, contract, verdict.violations);
    for (const handle of verdict.handles) handles.noteSent(handle, id);
    // A copy, since the tool may change what it is given.
    const written = given === undefined ? undefined : JSON.parse(toJsonText(given));
    return callOf(memory, { id, server, candidates, written, arguments: verdict.resolved });
  } catch (error) {
    const rule = error instanceof ConversationError ? error.code : "internal_error";
    return refuse(memory, id, contract, [{ path: "#", rule, message: causeOf(error) }]);
  }
}

function callOf(memory: Memory, made: MadeCall): Call {
  const { candidates, ...shown } = made;
  const receive: Call["receive"] = (reply, options = {}) =>
    receiveReply(memory, made.id, () => made, reply, options);
  return {
    ok: true,
    ...shown,
    contracts: contractsOf(candidates),
    receive,
    async run(execute) {
      try {
        return receive(await lastValueOf(execute(made.arguments)));
      } catch (error) {
        if (isAbort(error)) throw error;
        return receive(error, { isError: true });
      }
    },
  };
}

function refuse(
  { settings }: Memory,
  id: string,
  contract: Contract | undefined,
  violations: Violation[],
): Refused {
  const lines = violations
    .slice(0, MAX_LISTED_VIOLATIONS)
    .map(({ path, message }) => `${path}: ${message}`);
  const error = ["The call was not made.", ...lines].join("\n");
  const text = errorAnswer({ error }, settings.style).view.error ?? "";
  settings.emit(id, () => ({
    contract: contract?.name ?? null,
    outcome: "refused",
    chars_out: text.length,
    violations: violations.map(({ rule }) => ({ rule })),
  }));
  return { ok: false, violations, text };
}
