import { Exposed } from "@factgate/compact/internal";
import { SECRET } from "@factgate/detect/internal";
import { filesOf } from "../files/files-of.js";
import type { Handle } from "../handles/handle.js";
import { concealValue } from "../hiding/conceal.js";
import type { Pending } from "../hiding/pending.js";
import { textsIn } from "../json-copy.js";
import type { Memory } from "../memory.js";
import type { PastCall, Written } from "./passage.js";

export function takeWritten(memory: Memory, { value, guesses, call }: Written): Pending<unknown> {
  const exposed = new Exposed().addTextsOf(textsIn(value));
  // Its keys are labels.
  exposed.whole = value;
  return {
    exposed,
    origin: { madeBy: "pattern", guesses },
    isReply: false,
    finish(concealer) {
      const concealed = concealValue(memory, concealer, value, { masks: true });
      const handles = concealer.handles.keep(JSON.stringify(concealed) ?? "");
      const freed = handles
        .filter((one) => isFromNowhere(memory, one))
        .map((one) => free(one, call));
      for (const handle of freed) memory.handles.add(handle);
      memory.handles.persist(freed);
      return concealed;
    },
  };
}

function isFromNowhere({ handles }: Memory, handle: Handle): boolean {
  if (handle.isGuess || handle.madeBy !== "pattern") return false;
  return handles.siblingsOf(handle).every(({ sources }) => sources.length === 0);
}

/** The model could use what it wrote itself before that had a handle. A secret keeps to the file that it went into. */
function free(handle: Handle, call: PastCall | undefined): Handle {
  if (handle.kind !== SECRET) return { ...handle, isGuess: true };
  if (!call) return handle;
  const { id: tool, server } = call;
  const files = filesOf(call.arguments);
  return { ...handle, sources: [{ from: "tool", tool, server, isOpen: true, files }] };
}
