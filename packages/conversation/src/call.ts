import type { Violation } from "@factgate/path/internal";
import type { Contract } from "@factgate/projection";
import { type Candidates, contractsOf, hasContract } from "@factgate/projection/internal";
import { distinct, judgeCall } from "./arguments/judge-call.js";
import { serversOf } from "./arguments/judge-handle.js";
import { ConversationError, causeOf, isAbort } from "./errors.js";
import { eventPathOf } from "./event-path.js";
import type { Handle } from "./handles/handle.js";
import { toJsonText } from "./json-copy.js";
import { lastValueOf } from "./last-value.js";
import type { Memory } from "./memory.js";
import { type AskInRounds, AWAITS_ANSWER, settleDoubts, withoutSecrets } from "./policy/ask.js";
import { slipFor } from "./policy/review.js";
import { type Received, receiveReply } from "./receive/receive.js";
import type { MadeCall, ReplyOptions } from "./receive/take-reply.js";
import { serverOf } from "./source.js";
import { declaredArguments } from "./tools/declared-arguments.js";
import { errorAnswer } from "./view.js";
import type { CallNames, Watch } from "./watch.js";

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
  /** Ends the span of a call whose reply is not received. */
  leave(details?: { readonly isAborted?: boolean }): void;
}

/** Why a call must not be made. `text` tells a model what to do instead. */
export interface Refused {
  readonly ok: false;
  readonly violations: Violation[];
  readonly text: string;
}

export type Admission<Arguments = unknown> = Call<Arguments> | Refused;

/** What a door knows of a tool, beyond its id. */
export interface ToolDetails extends CallNames {
  /** The start of the ids of its server's tools, such as `io.crm.`. Default: up to the first dot. */
  readonly server?: string;
  /** The JSON Schema of its arguments. */
  readonly inputSchema?: unknown;
  /** Without a contract, it may be given any handle but a `secret`, unless the policy has conditions for that. */
  readonly isTrusted?: boolean;
  /** Asks a human about this call, in place of the conversation's own `ask`. */
  readonly ask?: AskInRounds | undefined;
}

const MAX_LISTED_VIOLATIONS = 20;

/** Holds what a model wrote to the tool's rules. It never throws. */
export async function admit(
  memory: Memory,
  id: string,
  given: unknown,
  {
    server = serverOf(id),
    inputSchema,
    isTrusted = false,
    ask = memory.settings.ask,
    callId,
    span,
  }: ToolDetails,
): Promise<Admission> {
  const watch = memory.settings.watch(id, { callId, span });
  let contract: Contract | undefined;
  try {
    const candidates = await memory.settings.candidatesFor(id);
    contract = candidates.own;
    const barred = barsOn(memory, id, candidates, inputSchema);
    if (barred.length > 0) return refuse(memory, watch, contract, barred);

    // A copy, since the tool may change what it is given, and the app while a human decides.
    const written = given === undefined ? undefined : JSON.parse(toJsonText(given));
    const declared = inputSchema === undefined ? undefined : declaredArguments(inputSchema);
    const asked = {
      id,
      server,
      arguments: given,
      candidates,
      declared,
      isTrustedByDefault: isTrusted,
    };
    memory.handles.refresh();
    const verdict = judgeCall(asked, memory);
    const shown = () => withoutSecrets(written, memory.handles);
    const violations =
      verdict.violations.length > 0
        ? verdict.violations
        : distinct(await settleDoubts(verdict.doubts, ask, id, shown));
    if (violations.length > 0) return refuse(memory, watch, contract, violations);
    noteSent(memory, verdict.handles, id, server);
    return callOf(memory, watch, { id, server, candidates, written, arguments: verdict.resolved });
  } catch (error) {
    const rule = error instanceof ConversationError ? error.code : "internal_error";
    return refuse(memory, watch, contract, [{ path: "#", rule, message: causeOf(error) }]);
  }
}

/** Why the tool is not called with any arguments. */
function barsOn(
  { settings }: Memory,
  id: string,
  candidates: Candidates,
  inputSchema: unknown,
): Violation[] {
  if (settings.unmatched === "error" && !hasContract(candidates)) {
    return [{ path: "#", rule: "no_contract", message: "No contract covers this tool." }];
  }
  const message = slipFor(settings, { id, inputSchema }, contractsOf(candidates));
  return message === undefined ? [] : [{ path: "#", rule: "misspelt_rule", message }];
}

function noteSent(
  { handles: table }: Memory,
  handles: readonly Handle[],
  id: string,
  server: string,
): void {
  for (const handle of handles) {
    table.noteSent(handle, id);
    const isSource = table.siblingsOf(handle).some((one) => serversOf(one).includes(server));
    if (!isSource) handle.lentTo = [...new Set(handle.lentTo).add(server)];
  }
  table.persist(handles);
}

function callOf(memory: Memory, watch: Watch, made: MadeCall): Call {
  const { candidates, ...shown } = made;
  const receive: Call["receive"] = (reply, options = {}) =>
    receiveReply(memory, watch, () => made, reply, options);
  return {
    ok: true,
    ...shown,
    contracts: contractsOf(candidates),
    receive,
    leave: ({ isAborted } = {}) => watch.leave(isAborted ? "aborted" : undefined),
    async run(execute) {
      try {
        return receive(await watch.within(() => lastValueOf(execute(made.arguments))));
      } catch (error) {
        if (!isAbort(error)) return receive(error, { isError: true });
        watch.leave("aborted");
        throw error;
      }
    },
  };
}

function refuse(
  memory: Memory,
  watch: Watch,
  contract: Contract | undefined,
  violations: Violation[],
): Refused {
  const lines = violations
    .slice(0, MAX_LISTED_VIOLATIONS)
    .map(({ path, message }) => `${path}: ${message}`);
  const error = ["The call was not made.", ...lines].join("\n");
  const text = errorAnswer({ error }, memory.settings.style).view.error ?? "";
  if (violations[0]?.rule === AWAITS_ANSWER) {
    // The call will come again, and gets its event then.
    watch.leave();
    return { ok: false, violations, text };
  }
  watch.end(() => ({
    contract: contract?.name ?? null,
    outcome: "refused",
    chars_out: text.length,
    violations: violations.map(({ rule, path }) => ({ rule, path: eventPathOf(path, memory) })),
  }));
  return { ok: false, violations, text };
}
