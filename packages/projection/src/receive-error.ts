import { Reporter } from "@factgate/compact";
import { createCopier, Exposed, type Reception } from "@factgate/compact/internal";
import { replaceSpans } from "@factgate/detect";
import { findEntries, findLiteralEntries } from "@factgate/detect/internal";
import { textWithoutBinary } from "./envelopes/binary.js";
import { CAVEAT_NOTES, maskNotes } from "./notes.js";
import type { ModelView } from "./view.js";

/** What a model is shown of a tool's own error. */
export type ErrorView = ModelView & { error: string };

/** The keys that say what went wrong. Any other may hold the record that a contract would filter. */
const TELLING_KEYS = new Set([
  "message",
  "msg",
  "error",
  "errors",
  "error_description",
  "detail",
  "title",
  "reason",
  "param",
  "code",
  "type",
  "status",
]);
const DROPPED_NOTE = "Some fields of the error are left out.";

interface Position {
  readonly isDropped: boolean;
  readonly hasExclusions: false;
  key(key: string): Position;
  item(): Position;
}

const KEPT: Position = {
  isDropped: false,
  hasExclusions: false,
  key: (key) => (TELLING_KEYS.has(key.toLowerCase()) ? KEPT : DROPPED),
  item: () => KEPT,
};
const DROPPED: Position = { ...KEPT, isDropped: true };

const { finish } = createCopier({ mask: true });

/** An error's blocks of text as one. Under a contract, JSON and literals keep only what tells the cause. */
export function receiveError(
  blocks: readonly string[],
  { hasContract } = { hasContract: true },
): Reception<ErrorView> {
  const reporter = new Reporter();
  const filter = (text: string): string => (hasContract ? keepTelling(text, reporter) : text);
  const joined = blocks.map(textWithoutBinary).map(filter).join("\n");
  // A key may stand in one block and its value in the next.
  const text = blocks.length > 1 ? filter(joined) : joined;
  return {
    expose: () => new Exposed().addTextsOf(text),
    finish(concealer) {
      const error = String(finish(text, reporter, concealer));
      const report = reporter.finish();
      const notes = [
        ...(report?.truncated ? [CAVEAT_NOTES.max_string_length] : []),
        ...(report?.dropped ? [DROPPED_NOTE] : []),
        ...maskNotes(report),
      ];
      return {
        error: error.trim() === "" ? "The tool failed." : error,
        ...(notes.length > 0 && { notes }),
      };
    },
  };
}

function keepTelling(text: string, reporter: Reporter): string {
  const withoutJson = dropEntries(text, findEntries, reporter);
  return dropEntries(withoutJson, findLiteralEntries, reporter);
}

function dropEntries(text: string, find: typeof findEntries, reporter: Reporter): string {
  return replaceSpans(text, find(text, KEPT), ({ cause }) => {
    if (cause === "sensitive" || cause === "repeated") {
      reporter.dropped("$");
      return "";
    }
    reporter.truncated("$", "max_string_length", text.length);
    return "…";
  });
}
