import { getOwn } from "@factgate/path/internal";
import {
  forModel,
  type ModelView,
  type Projection,
  ProjectionError,
  toPrompt,
} from "@factgate/projection";
import {
  CAVEAT_NOTES,
  type Candidates,
  type Content,
  choosableOf,
  chooseAmong,
  layoutOf,
  type Part,
  receive,
  receiveError,
  replyOfPart,
  shrink,
  viewOf,
  withMarks,
} from "@factgate/projection/internal";
import type { ActivePolicy } from "./policy.js";

type Result = Record<string, unknown>;
type ErrorView = ModelView & { error: string };

/** What is known of the call. */
export interface Call {
  readonly schema: string;
  readonly candidates: Candidates;
  readonly arguments: unknown;
  readonly policy: ActivePolicy;
}

/** A result that holds only what the contract lets through, or else the unmatched fallback. */
export async function rebuildResult(result: unknown, part: Part, call: Call): Promise<Result> {
  const isError = getOwn(result, "isError");
  return {
    ...(typeof isError === "boolean" && { isError }),
    ...(getOwn(result, "resultType") !== undefined && { resultType: "complete" }),
    ...(await contentOf(part, call).catch(refusal)),
  };
}

/** The result of a call that was not made. Newer revisions need `resultType`; older ones ignore it. */
export function refusedCall(error: string): Result {
  return { resultType: "complete", ...errorResult({ error }) };
}

async function contentOf(part: Part, call: Call): Promise<Result> {
  const { budget, encode, warnOfDrift } = call.policy;
  const [reading] = part.readings;
  if (reading.kind === "error") {
    return errorResult(errorWithin(withMarks(receiveError(reading.texts)), budget));
  }
  const reply = replyOfPart(part);
  const choice = chooseAmong(call.candidates, call.schema, choosableOf(reply), call.arguments);
  const { outcome: projection } = withMarks(receive(reply, choice, "fallback"));
  if (!("facts" in projection)) {
    return textResult(toPrompt({ matched: [], unmatched: [projection] }, { budget, encode }));
  }
  warnOfDrift(projection.contract, projection.drift ?? []);
  return {
    ...textResult(toPrompt({ matched: [projection], unmatched: [] }, { budget, encode })),
    structuredContent: budget === undefined ? forModel(projection) : viewWithin(projection, budget),
  };
}

/** Some clients show a model this instead of the text, and as JSON whatever the text's encoding. */
function viewWithin(projection: Projection, budget: number): ModelView {
  const write = ({ matched: [layout], notes }: Content): ModelView =>
    layout ? viewOf({ ...layout, notes: [...layout.notes, ...notes] }) : { notes: [...notes] };
  const whole = { matched: [layoutOf(projection)], unmatched: [], notes: [] };
  const fitting = shrink(whole, (content) => JSON.stringify(write(content)).length <= budget);
  if (fitting) return write(fitting);
  throw new ProjectionError("budget_too_small", `Nothing fits a budget of ${budget}. Raise it.`);
}

function errorWithin(view: ErrorView, budget = Number.POSITIVE_INFINITY): ErrorView {
  if ([view.error, ...(view.notes ?? [])].join("").length <= budget) return view;
  const notes = [...new Set([CAVEAT_NOTES.max_string_length, ...(view.notes ?? [])])];
  const room = Math.max(0, budget - notes.join("").length);
  return { error: view.error.slice(0, room).replace(/\p{Surrogate}$/u, ""), notes };
}

/** The tool did its work, so a model must not be led to call it again. */
function refusal(error: unknown): Result {
  if (!(error instanceof ProjectionError)) throw error;
  const notes = [`The call succeeded, but its result is not shown. ${error.message}`];
  return { ...textResult(...notes), structuredContent: { notes } };
}

function errorResult({ error, notes = [] }: ErrorView): Result {
  return { ...textResult(error, ...notes), isError: true };
}

function textResult(...texts: string[]): Result {
  return { content: texts.map((text) => ({ type: "text", text })) };
}
