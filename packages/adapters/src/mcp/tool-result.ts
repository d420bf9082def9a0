import {
  alone,
  choosable,
  errorView,
  outcomeOf,
  type Part,
  viewReply,
} from "@factgate/conversation/internal";
import { getOwn } from "@factgate/path/internal";
import { type Drift, type ModelView, ProjectionError, toPrompt } from "@factgate/projection";
import { type Candidates, chooseAmong } from "@factgate/projection/internal";

type Result = Record<string, unknown>;

/** What is known of the call. */
export interface Call {
  readonly schema: string;
  readonly candidates: Candidates;
  readonly arguments: unknown;
  readonly onDrift: (contract: string, drift: readonly Drift[]) => void;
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
  const [reading] = part.readings;
  if (reading.kind === "error") return errorResult(errorView(reading.texts));
  const choice = chooseAmong(call.candidates, call.schema, choosable(part), call.arguments);
  const { contract } = choice;
  if (!contract) {
    return textResult(toPrompt({ matched: [], unmatched: [outcomeOf(part, choice, "fallback")] }));
  }
  const { projection, view } = await viewReply(contract, alone(part));
  call.onDrift(contract.name, projection.drift ?? []);
  return {
    ...textResult(toPrompt({ matched: [projection], unmatched: [] })),
    structuredContent: view,
  };
}

/** The tool did its work, so a model must not be led to call it again. */
function refusal(error: unknown): Result {
  if (!(error instanceof ProjectionError)) throw error;
  const notes = [`The call succeeded, but its result is not shown. ${error.message}`];
  return { ...textResult(...notes), structuredContent: { notes } };
}

function errorResult({ error, notes = [] }: ModelView & { error: string }): Result {
  return { ...textResult(error, ...notes), isError: true };
}

function textResult(...texts: string[]): Result {
  return { content: texts.map((text) => ({ type: "text", text })) };
}
