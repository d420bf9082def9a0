import { Reporter } from "@factgate/compact";
import { createCopier } from "@factgate/compact/internal";
import { Exposed, type Reception } from "./exposed.js";
import { CAVEAT_NOTES, maskNotes } from "./notes.js";
import type { ModelView } from "./view.js";

/** What a model is shown of a tool's own error. */
export type ErrorView = ModelView & { error: string };

const { select, finish } = createCopier({ mask: true });

/** An error's blocks of text as one. Each is filtered as data, and the original is never sent on. */
export function receiveError(blocks: readonly string[]): Reception<ErrorView> {
  const reporter = new Reporter();
  const filter = (text: string): string => String(select(text, reporter));
  const joined = blocks.map(filter).join("\n");
  // A key may stand in one block and its value in the next.
  const text = blocks.length > 1 ? filter(joined) : joined;
  return {
    expose: () => new Exposed().addTextsOf(text),
    finish(concealer) {
      const error = String(finish(text, reporter, concealer));
      const report = reporter.finish();
      const notes = [
        ...(report?.truncated ? [CAVEAT_NOTES.max_string_length] : []),
        ...maskNotes(report),
      ];
      return {
        error: error.trim() === "" ? "The tool failed." : error,
        ...(notes.length > 0 && { notes }),
      };
    },
  };
}
