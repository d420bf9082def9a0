import type { Answer, Call } from "@factgate/conversation";
import { getOwn, listAt } from "@factgate/path/internal";
import { toolSampleOf, unwrapToolResult } from "@factgate/projection/internal";
import { type CallToolResult, type ContentBlock, isSpecType } from "@modelcontextprotocol/server";
import type { GatewayOptions } from "./options.js";

/** An answer of the conversation, as one text block. */
export function resultOf({ text, view }: Answer): CallToolResult {
  return view.error === undefined ? { content: [{ type: "text", text }] } : errorResult(text);
}

/** A refusal or a failure, which a model gets to read. */
export function errorResult(text: string): CallToolResult {
  return { content: [{ type: "text", text }], isError: true };
}

/** What the client gets for a server's result: the view, and any images and audio that may pass. */
export async function shownResult(
  call: Call,
  raw: unknown,
  options: GatewayOptions,
): Promise<CallToolResult> {
  await record(call.id, raw, options);
  const others = blocksBesideText(raw);
  const isOpen = options.unmatched === "pass_masked" && call.contracts.length === 0;
  const media = isOpen && options.conversation.media ? others.flatMap(mediaIn) : [];
  const answer = await call.receive(raw, {
    isToolResult: true,
    passesMedia: media.length > 0 && media.length === others.length,
  });
  const result = resultOf(answer);
  return result.isError ? result : { content: [...result.content, ...media] };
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

function blocksBesideText(result: unknown): unknown[] {
  return listAt(result, "content").filter((block) => getOwn(block, "type") !== "text");
}

/** Its other fields could hold text that no mask has seen. */
function mediaIn(block: unknown): ContentBlock[] {
  if (!isSpecType.ImageContent(block) && !isSpecType.AudioContent(block)) return [];
  const { type, data, mimeType } = block;
  return [{ type, data, mimeType }];
}
