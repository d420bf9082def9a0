import { firstCodePoints, maskText } from "@factgate/compact";
import { getOwn, isObject, readAll } from "@factgate/path";
import { type Contract, forModel, project, projectAll, toPrompt } from "@factgate/projection";
import { jsonIn } from "../parse-json.js";
import { previewSample } from "../replies.js";

type Result = Record<string, unknown>;

const MAX_ERROR_LENGTH = 1200;
const NOT_JSON = "The tool's result is not JSON, so its contract lets nothing of it through.";
const NO_CONTRACTS = { select: () => undefined };

/** The JSON that a tool's result carries, or `undefined`. */
export function resultData(result: unknown): unknown {
  const structured = getOwn(result, "structuredContent") ?? undefined;
  const [wrapped, ...others] = isObject(structured) ? Object.values(structured) : [structured];
  const inner = typeof wrapped === "string" && others.length === 0 ? jsonIn(wrapped) : undefined;
  if (typeof inner === "object" && inner !== null) return inner;
  if (structured !== undefined) return structured;

  for (const text of textsOf(result)) {
    const data = jsonIn(text);
    if (data !== undefined) return data;
  }
  return undefined;
}

/** A result that holds only what the contract lets through, or else the unmatched fallback. */
export async function rebuildResult(
  result: unknown,
  schema: string,
  contract: Contract | undefined,
): Promise<Result> {
  const resultType = getOwn(result, "resultType");
  const isError = getOwn(result, "isError");
  const kept = {
    ...(typeof isError === "boolean" && { isError }),
    ...(resultType !== undefined && { resultType: "complete" }),
  };
  const text = textsOf(result).join("\n");
  if (isError) return { ...kept, ...errorResult(safeErrorText(text)) };

  const data = resultData(result);
  if (contract) return { ...kept, ...projected(contract, data, text) };
  const fallback = await projectAll(NO_CONTRACTS, [data ?? text], { schema });
  return { ...kept, ...textResult(toPrompt(fallback)) };
}

function projected(contract: Contract, data: unknown, text: string): Result {
  if (data === undefined) return errorResult(NOT_JSON);
  const projection = project(contract, previewSample(contract, data));
  const view = forModel(projection);
  // Some servers wrap prose as `{ content }`. An empty answer would hide why nothing passed.
  const isProse = isObject(data) && Object.keys(data).length === 1 && data.content === text;
  if (isProse && !view.display) return errorResult(NOT_JSON);
  const prompt = toPrompt({ matched: [projection], unmatched: [] });
  return { ...textResult(prompt), structuredContent: view };
}

export function safeErrorText(text: string): string {
  return firstCodePoints(maskText(text), MAX_ERROR_LENGTH);
}

function textsOf(result: unknown): string[] {
  return readAll(getOwn(result, "content"), [{ kind: "each" }])
    .map((block) => getOwn(block, "text"))
    .filter((text) => typeof text === "string");
}

function textResult(text: string): Result {
  return { content: [{ type: "text", text }] };
}

function errorResult(text: string): Result {
  return { ...textResult(text || "The tool failed."), isError: true };
}
