import type { Violation } from "@factgate/path/internal";
import { findHandles, replaceHandles } from "../arguments/find-handles.js";
import { isSecret } from "../arguments/plain-handles.js";
import { printHandle, spellingOf } from "../handles/handle.js";
import type { HandleTable } from "../handles/handle-table.js";
import { mapJson } from "../json-copy.js";

/** What a human is asked before a call. */
export interface Question {
  readonly tool: string;
  /** With the real values, but for secrets, which are handles. */
  readonly arguments: unknown;
  readonly reason: string;
}

/** Only `true` lets the call be made. */
export type Ask = (question: Question) => boolean | Promise<boolean>;

/** For a door that gets the answer with a second call. `later` refuses the first, without an event. */
export type AskInRounds = (question: Question) => boolean | "later" | Promise<boolean | "later">;

export const AWAITS_ANSWER = "awaits_answer";

/** What stands between a call and its tool, unless a human agrees. */
export interface Doubt {
  /** For the human. */
  readonly reason: string;
  /** For the model, when nobody can be asked. */
  readonly violation: Violation;
}

const NOT_YET = "The user has not answered yet.";
const DECLINED = "The user did not agree to this call. Do not try it in another way.";

/** Why the call must not be made. Nothing if a human agreed. */
export async function settleDoubts(
  doubts: readonly Doubt[],
  ask: AskInRounds | undefined,
  tool: string,
  shown: () => unknown,
): Promise<Violation[]> {
  const unasked = doubts.map(({ violation }) => violation);
  if (doubts.length === 0 || !ask) return unasked;
  const reason = [...new Set(doubts.map((doubt) => doubt.reason))].join(" ");
  try {
    const answer = await ask({ tool, arguments: shown(), reason });
    if (answer === "later") return [{ path: "#", rule: AWAITS_ANSWER, message: NOT_YET }];
    return answer === true ? [] : [{ path: "#", rule: "not_approved", message: DECLINED }];
  } catch {
    return unasked;
  }
}

/** A call's arguments as a human may see them. */
export function withoutSecrets(written: unknown, table: HandleTable): unknown {
  return mapJson(written, {
    text(text) {
      const whole = table.printedAs(text);
      if (whole && !isSecret(whole, table)) return structuredClone(whole.value);
      return replaceHandles(text, findHandles(text, table), (handle) =>
        isSecret(handle, table) ? printHandle(handle) : spellingOf(handle.value),
      );
    },
  });
}
