import { hasContract } from "@factgate/projection/internal";
import { ConversationError } from "../errors.js";
import { Finder } from "../hiding/finder.js";
import { type Pending, readInto } from "../hiding/pending.js";
import { takeText } from "../hiding/protect.js";
import { type Recognitions, recognize } from "../hiding/recognize.js";
import type { Memory } from "../memory.js";
import { type Kept, notShown, pendingReply } from "../receive/receive.js";
import { NO_BUDGET } from "../view.js";
import type { Passage, Result } from "./passage.js";
import { takeWritten } from "./take-written.js";

/** A passage that has been taken. `read` teaches the finder, and gives the step that finishes it. */
interface Taken {
  readonly pendings: readonly Pending<unknown>[];
  readonly read: (finder: Finder, recognized: Recognitions) => () => unknown;
}

const NO_CALL = "This result is not shown, since the call that gave it is not in the history.";

/** Each passage with handles. All are read before any is written, so that one can teach another. */
export async function protectAll(memory: Memory, passages: readonly Passage[]): Promise<unknown[]> {
  const { settings } = memory;
  const style = { ...settings.style, budget: NO_BUDGET };
  const unmatched = settings.isUnmatchedGiven ? settings.unmatched : "pass_masked";
  const unpaged: Memory = { ...memory, settings: { ...settings, style, unmatched } };
  const taken = await Promise.all(passages.map((passage) => take(unpaged, passage)));
  const texts = taken.flatMap(({ pendings }) =>
    pendings.flatMap(({ exposed }) => [...exposed.texts]),
  );
  const recognized = await recognize(settings.recognizers, new Set(texts));
  memory.handles.refresh();
  const finder = new Finder(memory);
  return taken.map(({ read }) => read(finder, recognized)).map((finish) => finish());
}

async function take(memory: Memory, passage: Passage): Promise<Taken> {
  if (passage.from === "tool")
    return takeResult(memory, passage).catch((error) => failed(memory, error));
  if (passage.from === "other") return one(memory, takeWritten(memory, passage), (value) => value);
  const { value, from, guesses } = passage;
  return one(memory, takeText(memory, value, from, guesses), ({ text }) => text);
}

function one<Value>(
  memory: Memory,
  pending: Pending<Value>,
  show: (value: Value) => unknown,
): Taken {
  return {
    pendings: [pending],
    read(finder, recognized) {
      const finish = readInto(finder, memory, pending, recognized);
      return () => show(finish());
    },
  };
}

async function takeResult(memory: Memory, result: Result): Promise<Taken> {
  const { settings } = memory;
  if (!result.call && settings.hasContracts) return asText(NO_CALL);
  const { callId, ...call } = result.call ?? {
    id: "unknown",
    server: "unknown",
    arguments: undefined,
  };
  const made = { written: undefined, ...call, candidates: await settings.candidatesFor(call.id) };
  const isOpen = settings.unmatched === "pass_masked" && !hasContract(made.candidates);
  const replies = isOpen ? result.value : [result.value.join("\n")];
  const options = { isError: result.isError && !isOpen };
  const pendings = await Promise.all(
    replies.map((text) => pendingReply(memory, made, text, options)),
  );

  function show({ received, event }: Kept, at: number): string {
    const text = isOpen ? String(received.facts.text) : received.text;
    const sizes = { chars_in: replies[at]?.length ?? 0, chars_out: text.length };
    if (callId !== undefined)
      settings.watch(call.id, { callId }).end(() => ({ ...event, ...sizes }));
    return text;
  }
  return {
    pendings,
    read(finder, recognized) {
      try {
        const finishes = pendings.map((pending) => readInto(finder, memory, pending, recognized));
        return () => {
          const texts = finishes.map((finish, at) => show(finish(), at));
          return isOpen ? texts : texts[0];
        };
      } catch (error) {
        return failed(memory, error).read(finder, recognized);
      }
    },
  };
}

/** A result stays in the history, so a fault that would come again must not stop every later request. */
function failed(memory: Memory, error: unknown): Taken {
  if (error instanceof ConversationError && error.code === "unavailable") throw error;
  return asText(notShown(error, memory).text);
}

function asText(text: string): Taken {
  return { pendings: [], read: () => () => text };
}
