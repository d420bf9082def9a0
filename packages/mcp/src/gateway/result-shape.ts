// A tool's result without a contract, taken apart so that its texts can get handles, and put together again.
import type { Parts } from "@factgate/conversation";
import { getOwn, isObject, listAt } from "@factgate/path/internal";
import { CAVEAT_NOTES } from "@factgate/projection/internal";
import { type CallToolResult, type ContentBlock, isSpecType } from "@modelcontextprotocol/server";

/** A result with only the fields that are known, since any other could hold text that no mask has seen. */
export interface Shape {
  readonly parts: Parts;
  /** The blocks that may pass although nothing can be hidden in them. */
  readonly media: readonly ContentBlock[];
  /** Whether all that is no text is among them. */
  readonly passesMedia: boolean;
  /** The result, with these parts in place of its own and the notes in a last block. */
  fill(parts: Parts, notes: readonly string[]): CallToolResult;
}

/** It describes the connection to the server, and not the result. */
const PROTOCOL_META = "io.modelcontextprotocol/";
/** Any other key may be a label, such as `password`, that tells what the text is. */
const WRAPPER_KEYS = ["content", "result"];

export function shapeOf(result: unknown, allowsMedia: boolean): Shape {
  const given = listAt(result, "content");
  const known = given.flatMap(knownBlock);
  const blocks = known.filter((block) => allowsMedia || !isMedia(block));
  const media = blocks.filter(isMedia);
  const leftOut = [
    ...(blocks.length < known.length ? [CAVEAT_NOTES.media] : []),
    ...(known.length < given.length ? [CAVEAT_NOTES.other_parts] : []),
  ];
  const texts: string[] = [];
  for (const block of blocks) {
    withTexts(block, (text) => {
      texts.push(text);
      return text;
    });
  }
  const structured = getOwn(result, "structuredContent") ?? undefined;
  const wrapper = wrapperOf(structured, texts);

  return {
    parts: { texts, data: dataOf(wrapper ? undefined : structured, getOwn(result, "_meta")) },
    media,
    passesMedia: media.length > 0 && given.length === media.length + blocks.filter(isText).length,
    fill(parts, notes) {
      const hidden = parts.texts.values();
      const content = blocks.map((block) => withTexts(block, () => hidden.next().value ?? ""));
      const note = [...leftOut, ...notes].join(" ");
      if (note) content.push({ type: "text", text: note });
      const structuredContent = wrapper
        ? { [wrapper.key]: parts.texts[wrapper.index] }
        : getOwn(parts.data, "structuredContent");
      const _meta = getOwn(parts.data, "_meta");
      return {
        content,
        ...(structuredContent !== undefined && { structuredContent }),
        ...(isObject(_meta) && { _meta }),
        ...(Boolean(getOwn(result, "isError")) && { isError: true }),
      };
    },
  };
}

/** Structured content that only repeats a text, which then is searched once and counted once. */
function wrapperOf(structured: unknown, texts: readonly string[]) {
  const [only, other] = isObject(structured) ? Object.entries(structured) : [];
  if (!only || other) return undefined;
  const [key, value] = only;
  const index = typeof value === "string" ? texts.indexOf(value) : -1;
  return index >= 0 && WRAPPER_KEYS.includes(key) ? { key, index } : undefined;
}

function dataOf(structuredContent: unknown, meta: unknown): unknown {
  const own = Object.entries(isObject(meta) ? meta : {}).filter(
    ([key]) => !key.startsWith(PROTOCOL_META),
  );
  if (own.length > 0) return { structuredContent, _meta: Object.fromEntries(own) };
  return structuredContent === undefined ? undefined : { structuredContent };
}

function knownBlock(block: unknown): ContentBlock[] {
  if (!isSpecType.ContentBlock(block)) return [];
  const { audience, priority, lastModified } = block.annotations ?? {};
  const common = block.annotations && { annotations: { audience, priority, lastModified } };
  if (block.type === "text") return [{ type: block.type, text: block.text, ...common }];
  if (block.type === "resource_link") {
    const { type, uri, name, title, description, mimeType, size } = block;
    return [{ type, uri, name, title, description, mimeType, size, ...common }];
  }
  if (block.type === "resource") {
    const { type, resource } = block;
    const body = "text" in resource ? { text: resource.text } : { blob: resource.blob };
    return [
      { type, resource: { uri: resource.uri, mimeType: resource.mimeType, ...body }, ...common },
    ];
  }
  return [{ type: block.type, data: block.data, mimeType: block.mimeType, ...common }];
}

function withTexts(block: ContentBlock, change: (text: string) => string): ContentBlock {
  if (block.type === "text") return { ...block, text: change(block.text) };
  if (block.type === "resource_link") {
    const { name, title, description } = block;
    return {
      ...block,
      name: change(name),
      title: title && change(title),
      description: description && change(description),
    };
  }
  if (block.type !== "resource" || !("text" in block.resource)) return block;
  return { ...block, resource: { ...block.resource, text: change(block.resource.text) } };
}

function isMedia(block: ContentBlock): boolean {
  return block.type !== "resource_link" && !isText(block);
}

function isText(block: ContentBlock): boolean {
  return block.type === "text" || (block.type === "resource" && "text" in block.resource);
}
