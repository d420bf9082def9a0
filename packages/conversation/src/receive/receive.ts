import type { Evidence } from "@factgate/grounding";
import type { JsonObject } from "@factgate/path";
import { hasContract } from "@factgate/projection/internal";
import { causeOf } from "../errors.js";
import { type ConversationEvent, countKinds } from "../events.js";
import { filesOf } from "../files/files-of.js";
import type { HandleConcealer } from "../hiding/concealer.js";
import { hideIn, type Pending } from "../hiding/pending.js";
import type { Turn } from "../history.js";
import { toJsonText } from "../json-copy.js";
import type { Memory } from "../memory.js";
import type { Source } from "../source.js";
import { type Answer, errorAnswer } from "../view.js";
import type { Watch } from "../watch.js";
import type { Parts } from "./parts.js";
import type { Shown } from "./show-reply.js";
import { type MadeCall, type ReplyOptions, takeReply } from "./take-reply.js";
import { unguardedLength } from "./unguarded-length.js";

export interface Received extends Answer {
  facts: JsonObject;
  /** The option `parts` with handles in place, if they may pass and fit the budget. */
  parts?: Parts;
}

export interface Kept {
  readonly received: Received;
  readonly event: Partial<ConversationEvent>;
}

/** What a model is shown of a reply. It never throws, not even if the call cannot be made out. */
export async function receiveReply(
  memory: Memory,
  watch: Watch,
  callOf: () => MadeCall | Promise<MadeCall>,
  reply: unknown,
  options: ReplyOptions,
): Promise<Received> {
  let event: Kept["event"] = {};
  let received: Received;
  try {
    const pending = await pendingReply(memory, await callOf(), reply, options);
    ({ received, event } = await hideIn(memory, pending));
  } catch (error) {
    received = notShown(error, memory);
  }
  watch.end(() => ({
    ...event,
    chars_in: unguardedLength(reply, options),
    chars_out: received.text.length,
  }));
  return received;
}

/** A reply on its way: take, find, replace and cut, keep. */
export async function pendingReply(
  memory: Memory,
  call: MadeCall,
  reply: unknown,
  options: ReplyOptions,
): Promise<Pending<Kept>> {
  const { expose, finish } = await takeReply(memory, call, reply, options);
  const madeBy = hasContract(call.candidates) ? "contract" : "pattern";
  return {
    exposed: expose(),
    origin: { madeBy, written: call.written },
    isReply: true,
    finish: (concealer) => keep(memory, call, finish(concealer), concealer),
  };
}

export function notShown(error: unknown, { settings }: Memory): Received {
  const cause = `The call was made, but its reply cannot be shown. ${causeOf(error)}`;
  return { ...errorAnswer({ error: cause }, settings.style), facts: {} };
}

function keep(memory: Memory, call: MadeCall, shown: Shown, { handles }: HandleConcealer): Kept {
  const files = filesOf(call.arguments);
  const source: Source = {
    from: "tool",
    tool: call.id,
    server: call.server,
    isOpen: !hasContract(call.candidates) && memory.settings.unmatched === "pass_masked",
    files: files.length > 0 ? files : undefined,
  };
  const turn = turnOf(call, shown, source);
  const kept = shown.text ?? JSON.stringify(turn);
  const hidden = handles.keep(shown.text ?? kept + shown.answer.text, source);
  if (shown.text === undefined) memory.history.addJson(kept);
  else memory.history.add(turn, kept.length + toJsonText(call.written).length);

  const { answer, facts, parts, outcome, drift = [] } = shown;
  const contract = shown.contract ?? call.candidates.own?.name ?? null;
  const event = { outcome, contract, hidden: hidden.length, kinds: countKinds(hidden), drift };
  return { received: { ...answer, facts, ...(parts && { parts }) }, event };
}

/** A variant's facts answer to both its ids. A reply that is no evidence still says what was written. */
function turnOf({ id, written }: MadeCall, shown: Shown, source: Source): Turn {
  const { schema = id, evidence, document } = shown;
  const items = [...new Set([id, schema])].map(
    (name): Evidence => ({ source: name, data: evidence ?? null, arguments: written }),
  );
  return {
    kind: "call",
    source,
    evidence: evidence || written !== undefined ? items : [],
    document,
  };
}
