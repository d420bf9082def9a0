import { compact, maskText } from "@factgate/compact";
import { firstCodePoints } from "@factgate/compact/internal";
import { readAll } from "@factgate/path";
import { getOwn, isObject, jsonIn, structureIn } from "@factgate/path/internal";
import { type Contract, forModel, project, projectAll, toPrompt } from "@factgate/projection";
import { previewSample } from "../replies.js";

type Result = Record<string, unknown>;

const MAX_ERROR_LENGTH = 1200;
const NOT_JSON = "The tool's result is not JSON, so its contract lets nothing of it through.";
const ONLY_FIRST = "The result has several blocks of JSON. Only the first is shown.";
const NO_CONTRACTS = { select: () => undefined };

/** The JSON that a tool's result carries, or `undefined`. */
export function resultData(result: unknown): unknown {
  const structured = getOwn(result, "structuredContent") ?? undefined;
  if (structured !== undefined) return structureIn(wrappedText(structured, result)) ?? structured;
  const values = textsOf(result).map(jsonIn);
  return (
    values.find((value) => typeof value === "object") ?? values.find((value) => value !== undefined)
  );
}

/** The text of a `structuredContent` that is only a wrapper, such as `{ content: "…" }`. */
function wrappedText(structured: unknown, result: unknown): string | undefined {
  const entries = isObject(structured) ? Object.entries(structured) : [];
  const [key, text] = entries[0] ?? [];
  if (entries.length !== 1 || typeof text !== "string") return undefined;
  return key === "content" || key === "result" || textsOf(result).includes(text) ? text : undefined;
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
  if (contract) return { ...kept, ...projected(contract, data, result) };
  const fallback = await projectAll(NO_CONTRACTS, [data ?? text], { schema });
  return { ...kept, ...textResult(toPrompt(fallback)) };
}

function projected(contract: Contract, data: unknown, result: unknown): Result {
  if (data === undefined) return errorResult(NOT_JSON);
  const projection = project(contract, previewSample(contract, data));
  const view = forModel(projection);
  // An empty answer would hide that the wrapper held prose.
  if (!view.display && wrappedText(data, result) !== undefined) return errorResult(NOT_JSON);
  const prompt = toPrompt({ matched: [projection], unmatched: [] });
  const hasMore =
    !getOwn(result, "structuredContent") && textsOf(result).filter(structureIn).length > 1;
  if (!hasMore) return { ...textResult(prompt), structuredContent: view };
  const notes = [...(view.notes ?? []), ONLY_FIRST];
  return { ...textResult(`${prompt}\n${ONLY_FIRST}`), structuredContent: { ...view, notes } };
}

export function safeErrorText(text: string): string {
  // A relayed HTTP error is often JSON, in which the key filter finds what no mask would.
  const { value, report } = compact(structureIn(text));
  return firstCodePoints(
    maskText(report?.dropped ? JSON.stringify(value) : text),
    MAX_ERROR_LENGTH,
  );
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
