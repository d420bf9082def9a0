// What does not come from a tool: the user's words, the app's, and a text to try out.
import { Exposed } from "@factgate/compact/internal";
import { checkOption } from "../errors.js";
import { asHidden, isKind, KIND_RULE, spellingOf } from "../handles/handle.js";
import { NewHandles } from "../handles/new-handles.js";
import type { Turn } from "../history.js";
import type { Memory } from "../memory.js";
import type { Speaker } from "../source.js";
import { type HiddenSpan, withHandles } from "./concealer.js";
import type { Pending } from "./pending.js";

/** A text as a model sees it, and the places in the original of what is hidden. */
export interface Scanned {
  text: string;
  spans: HiddenSpan[];
}

/** Without a speaker, the text is no evidence. */
export function takeText(
  memory: Memory,
  original: string,
  from?: Speaker,
  guesses = true,
): Pending<Scanned> {
  return {
    exposed: new Exposed().addTextsOf(original),
    origin: { madeBy: "pattern", guesses },
    isReply: false,
    finish(concealer) {
      const spans = concealer.spansIn(original, true);
      const text = withHandles(original, spans);
      concealer.handles.keep(text, from && { from });
      if (from) addSaid(memory, text, from);
      return { text, spans };
    },
  };
}

/** A handle for a value that the app knows. */
export function hideValue(memory: Memory, given: unknown, kind: string): string {
  checkOption(isKind(kind), KIND_RULE);
  const value = asHidden(given);
  if (value === "") return value;
  const handles = new NewHandles(memory.handles);
  const handle = handles.take({ kind, value, madeBy: "pattern" }, spellingOf(value));
  handles.keep(handle, { from: "app" });
  addSaid(memory, handle, "app");
  return handle;
}

export function addSaid({ history }: Memory, data: string, from: Speaker): void {
  const evidence = [{ source: from === "user" ? "user" : "input", data }];
  history.addJson(JSON.stringify({ kind: "user", source: { from }, evidence } satisfies Turn));
}
