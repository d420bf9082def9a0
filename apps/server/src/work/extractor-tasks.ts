import { rewriteHere } from "@factgate/receipt/internal";
import type { JsonSchema } from "@factgate/schema-subset";

export function rewriteForExtractor(schema: JsonSchema) {
  return rewriteHere.rewrite(schema);
}

export function decodeExtracted({ schema, answer }: { schema: JsonSchema; answer: unknown }) {
  return rewriteHere.decode(schema, answer);
}
