import { getOwn } from "@factgate/path/internal";
import type { History, Turn } from "../history.js";
import type { Memory } from "../memory.js";
import { type Answer, errorAnswer, type Style } from "../view.js";
import { catchUp } from "./catch-up.js";
import { recordOf } from "./document.js";
import { firstPage } from "./first-page.js";
import { boundaryNotes, nextPage, type Side, type Target, targetOf } from "./next-page.js";
import { parseRef } from "./ref.js";
import { search } from "./search.js";

/** What a model gives to `read_more`. */
export interface ReadMoreRequest {
  readonly ref: string;
  /** Gives the rows or passages that hold this, in place of the next part. */
  readonly search?: string | null | undefined;
  /** With `end`, gives the last part of what is left, so that pages go backwards. */
  readonly from?: Side | null | undefined;
}

const MAX_SEARCH_LENGTH = 1000;
const BAD_SIDE = '`from` must be "start" or "end".';
const BAD_SEARCH = "`search` must be a string.";
const UNKNOWN_REF = "This ref is unknown, or too old. Call the tool again to get a new one.";

/** A request comes from a model, so its types are not counted on. */
export function readMore(request: unknown, memory: Memory): Answer {
  const {
    history,
    settings: { style },
  } = memory;
  // Some models write null, or an empty text, for an argument that they leave out.
  const side = getOwn(request, "from") || "start";
  const searched = getOwn(request, "search") ?? "";
  if (side !== "start" && side !== "end") return errorAnswer({ error: BAD_SIDE }, style);
  if (typeof searched === "object") return errorAnswer({ error: BAD_SEARCH }, style);
  const parsed = parseRef(getOwn(request, "ref"));
  const document = parsed && history.document(parsed.documentId);
  const earlier = document && targetOf(document, parsed.gap);
  if (!earlier) return errorAnswer({ error: UNKNOWN_REF }, style);
  const target = catchUp(memory, earlier);
  const wanted = String(searched);
  if (wanted === "") return nextPage(target, side, style);
  if (wanted.length <= MAX_SEARCH_LENGTH) return searchPage(target, wanted, history, style);
  return errorAnswer(
    { error: `A search may have at most ${MAX_SEARCH_LENGTH} characters.` },
    style,
  );
}

function searchPage(
  { label, content }: Target,
  wanted: string,
  history: History,
  style: Style,
): Answer {
  const { found, count } = search(content, wanted);
  const things = found.kind === "list" ? "Rows" : "Passages";
  const heading = {
    summary: null,
    notes: [`${things} that hold what you searched for: ${count}.`, ...boundaryNotes(content)],
  };
  const { answer, document } = firstPage(
    { id: history.newId(), content: recordOf(label, found) },
    heading,
    style,
  );
  if (document) {
    history.addJson(JSON.stringify({ kind: "search", evidence: [], document } satisfies Turn));
  }
  return answer;
}
