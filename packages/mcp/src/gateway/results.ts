import type { Answer } from "@factgate/conversation";
import { guardOf, listAt, toolSampleOf, unwrapToolResult } from "@factgate/conversation/internal";
import { getOwn } from "@factgate/path/internal";
import { candidatesFor, hasContract } from "@factgate/projection/internal";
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
  call: { readonly id: string; readonly server: string; readonly arguments: unknown },
  raw: unknown,
  options: GatewayOptions,
): Promise<CallToolResult> {
  await record(call.id, raw, options);
  const others = blocksBesideText(raw);
  const media =
    others.length > 0 && (await mayPassMedia(call.id, options)) ? others.flatMap(mediaIn) : [];
  const answer = await guardOf(options.conversation).receive(call.id, raw, {
    server: call.server,
    arguments: call.arguments,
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

async function mayPassMedia(id: string, { unmatched, contracts }: GatewayOptions) {
  if (unmatched !== "pass_masked") return false;
  const candidates = await candidatesFor(contracts, id).catch(() => undefined);
  return candidates !== undefined && !candidates.couldNotAsk && !hasContract(candidates);
}

/** Its other fields could hold text that no mask has seen. */
function mediaIn(block: unknown): ContentBlock[] {
  if (!isSpecType.ImageContent(block) && !isSpecType.AudioContent(block)) return [];
  const { type, data, mimeType } = block;
  return [{ type, data, mimeType }];
}
