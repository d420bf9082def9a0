import type { Answer, Call } from "@factgate/conversation";
import { isObject, withDigitsAsText } from "@factgate/path/internal";
import { toolSampleOf, unwrapToolResult } from "@factgate/projection/internal";
import { type CallToolResult, isCallToolResult } from "@modelcontextprotocol/server";
import type { GatewayOptions } from "./options.js";
import { shapeOf } from "./result-shape.js";

/** An answer of the conversation, as one text block. */
export function resultOf({ text, view }: Answer): CallToolResult {
  return view.error === undefined ? { content: [{ type: "text", text }] } : errorResult(text);
}

/** A refusal or a failure, which a model gets to read. */
export function errorResult(text: string): CallToolResult {
  return { content: [{ type: "text", text }], isError: true };
}

/** What the client gets for a server's result. */
export async function shownResult(
  call: Call,
  raw: unknown,
  options: GatewayOptions,
): Promise<CallToolResult> {
  const data = withDigitsAsText(raw);
  await record(call.id, data, options);
  if (call.contracts.length > 0) return viewOf(call, data, options);
  if (options.unmatched === "pass") return untouched(call, raw);
  if (options.unmatched === "pass_masked") return masked(call, raw, data, options);
  return resultOf(await call.receive(data, { isToolResult: true }));
}

async function viewOf(call: Call, raw: unknown, options: GatewayOptions): Promise<CallToolResult> {
  const answer = await call.receive(raw, { isToolResult: true });
  const result = resultOf(answer);
  if (!options.repeatsView || result.isError) return result;
  return { ...result, structuredContent: answer.view };
}

function untouched(call: Call, raw: unknown): CallToolResult {
  call.leave();
  const result = isObject(raw) ? { content: [], ...raw } : raw;
  if (isCallToolResult(result)) return result;
  return errorResult("The call was made, but the server's answer is no result of a tool.");
}

/** Over the budget, it is the first page of its text, and any media that may pass. */
async function masked(
  call: Call,
  raw: unknown,
  data: unknown,
  options: GatewayOptions,
): Promise<CallToolResult> {
  const { parts, media, passesMedia, fill } = shapeOf(raw, options.conversation.media);
  const answer = await call.receive(data, { isToolResult: true, passesMedia, parts });
  if (answer.parts) return fill(answer.parts, answer.view.notes ?? []);
  const page = resultOf(answer);
  return page.isError ? page : { content: [...page.content, ...media] };
}

async function record(id: string, raw: unknown, options: GatewayOptions): Promise<void> {
  if (!options.record) return;
  try {
    const sample = toolSampleOf(unwrapToolResult(raw));
    if (sample) await options.record(id, sample.data, sample.text);
  } catch {
    // The tool has run, and an error would make the model run it again.
    options.warn(`A result of ${id} could not be recorded.`);
  }
}
