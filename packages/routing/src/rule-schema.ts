import { conditionsSchema } from "@factgate/contract-dsl/internal";
import { documentKeys, type Problem, table } from "@factgate/okf";
import { getOwn } from "@factgate/path/internal";
import * as z from "zod";
import { QUOTE_ADVICE } from "./empty-conditions.js";
import type { Rule } from "./rule.js";

const name = z.string().min(1);
const word = z.string().trim().min(1);
const oneOrMore = (item: z.ZodString) =>
  z.union([item, z.array(item).min(1)], { error: "This must be text or a list of texts." });

const schema = table({
  type: z.literal("routing_rule"),
  schema: name.optional(),
  schema_prefixes: oneOrMore(name).optional(),
  when: conditionsSchema.optional(),
  text: oneOrMore(word).optional(),
  route: name,
  priority: z.number().default(0),
  ...documentKeys,
});

function missingTrigger(frontMatter: unknown): Problem[] {
  const has = (key: string): boolean => (getOwn(frontMatter, key) ?? undefined) !== undefined;
  if (has("schema") || has("schema_prefixes")) return [];
  if (!has("when") && has("text")) return [];
  if (!has("when") && getOwn(frontMatter, "text") === null) {
    const message = `text is empty, so this rule would always fire. ${QUOTE_ADVICE}`;
    return [{ code: "missing_key", message, at: ["text"] }];
  }
  const message = has("when")
    ? 'when tests the facts of one kind of reply. Add "schema: …" to say which.'
    : 'This rule would always fire. Add "schema: …" or "text: …".';
  return [{ code: "missing_key", message, at: ["schema"] }];
}

export const ruleKind = { schema, check: missingTrigger };

export function buildRule(written: z.output<typeof schema>, ruleName: string): Rule {
  return {
    name: ruleName,
    route: written.route,
    priority: written.priority,
    ...(written.schema !== undefined && { schema: written.schema }),
    schemaPrefixes: [written.schema_prefixes ?? []].flat(),
    when: written.when ?? [],
    text: [written.text ?? []].flat(),
  };
}
