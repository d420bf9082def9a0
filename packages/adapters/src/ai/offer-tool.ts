import type { Conversation } from "@factgate/conversation";
import { jsonSchema, type Schema, type Tool } from "ai";

/** The tool with the schema and the description that a model has to see to pass handles. */
export function offerTool(conversation: Conversation, id: string, tool: Tool, own: Schema): Tool {
  let sentence: string | undefined;
  const offer = async () => {
    const inputSchema = { ...(await own.jsonSchema) };
    const offered = await conversation.offer(id, { inputSchema, description: "" });
    sentence = offered.description || undefined;
    return offered.inputSchema;
  };
  // The SDK does not wait for a description, so it is asked for ahead of the first request.
  // A schema that fails is reported when the SDK reads it.
  offer().catch(() => {});

  const withSentence = (text: unknown) => [text, sentence].filter(Boolean).join("\n\n");
  const described = (): unknown => {
    const given: unknown = tool.description;
    if (sentence === undefined) return given;
    // Version 7 also takes a function.
    if (typeof given === "function") return (options: unknown) => withSentence(given(options));
    return withSentence(given);
  };
  // With a validator, the SDK would refuse a handle before it is put back.
  const offered = { ...tool, inputSchema: jsonSchema(offer) };
  return Object.defineProperty(offered, "description", { get: described, enumerable: true });
}
