import { type JsonSchema, toStrict } from "@factgate/schema-subset";

/** The extractor's way to OpenAI's rules and back. Each step throws a `SchemaError` if it cannot be taken. */
export interface Rewriter {
  rewrite(schema: JsonSchema): Promise<JsonSchema>;
  decode(schema: JsonSchema, answer: unknown): Promise<unknown>;
}

export const rewriteHere: Rewriter = {
  rewrite: async (schema) => toStrict(schema, { target: "openai" }).schema,
  decode: async (schema, answer) => toStrict(schema, { target: "openai" }).decode(answer),
};
