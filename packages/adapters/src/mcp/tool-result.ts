import {
  alone,
  errorView,
  type Part,
  projectParts,
  viewReply,
} from "@factgate/conversation/internal";
import { getOwn } from "@factgate/path/internal";
import {
  type Contract,
  type Drift,
  type ModelView,
  ProjectionError,
  toPrompt,
} from "@factgate/projection";

type Result = Record<string, unknown>;

/** What is known of the tool that was called. */
export interface Tool {
  readonly schema: string;
  readonly contract: Contract | undefined;
  readonly onDrift: (drift: readonly Drift[]) => void;
}

const NO_CONTRACTS = { select: () => undefined };

/** A result that holds only what the contract lets through, or else the unmatched fallback. */
export async function rebuildResult(result: unknown, part: Part, tool: Tool): Promise<Result> {
  const isError = getOwn(result, "isError");
  return {
    ...(typeof isError === "boolean" && { isError }),
    ...(getOwn(result, "resultType") !== undefined && { resultType: "complete" }),
    ...(await contentOf(part, tool).catch(refusal)),
  };
}

async function contentOf(part: Part, { schema, contract, onDrift }: Tool): Promise<Result> {
  const [reading] = part.readings;
  if (reading.kind === "error") return errorResult(errorView(reading.texts));
  if (!contract) {
    const unmatched = [...(await projectParts(NO_CONTRACTS, [part], { schema })).values()];
    return textResult(toPrompt({ matched: [], unmatched }));
  }
  const { projection, view } = await viewReply(contract, alone(part));
  onDrift(projection.drift ?? []);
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
