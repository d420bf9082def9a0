import { isObject, pointerTo, type Violation } from "@factgate/path/internal";
import type { JsonSchema } from "../json.js";
import { providerOf, type TargetOptions } from "../targets/targets.js";
import { unwrapSchema, whyNoSchemaIn } from "../unwrap-schema.js";
import { DOCUMENT_RULES } from "./document-rules.js";
import { NODE_RULES } from "./node-rules.js";
import { type Node, nodesOf } from "./nodes.js";
import { documentRulesOf, nodeRulesOf } from "./provider-rules.js";

/**
 * Every way in which a JSON value is outside the strict subset, or outside the rules of a `target`.
 * Only an unknown target throws.
 *
 * @example
 * checkSchema({ type: "object" }); // [{ path: "#", rule: "additional_properties_false", message: "…" }]
 * checkSchema({ type: "object" }, { target: "gemini" }); // []
 */
export function checkSchema(schema: unknown, options: TargetOptions = {}): Violation[] {
  return locateViolations(schema, options).map(withoutPlace);
}

/** Like {@link checkSchema}, for a schema that may be inside a request or a tool definition. */
export function checkDocument(document: unknown, options: TargetOptions): Violation[] {
  return locateInDocument(document, options).map(withoutPlace);
}

/** Like {@link checkDocument}, for an editor that marks each violation. */
export function locateInDocument(document: unknown, options: TargetOptions): LocatedViolation[] {
  const message = whyNoSchemaIn(document);
  if (message) return [{ path: "#", rule: "not_a_schema", message, at: "#" }];
  return locateViolations(unwrapSchema(document), options);
}

function withoutPlace({ path, rule, message }: LocatedViolation): Violation {
  return { path, rule, message };
}

export interface LocatedViolation extends Violation {
  /** The keyword or the property that is at fault. `path` is the schema that holds it. */
  readonly at: string;
}

function locateViolations(schema: unknown, options: TargetOptions): LocatedViolation[] {
  const provider = providerOf(options);
  const documentRules = provider ? documentRulesOf(provider) : DOCUMENT_RULES;
  const nodeRules = provider ? nodeRulesOf(provider) : NODE_RULES;
  const nodes = nodesOf(schema, provider ? "provider" : "subset");
  const violations = documentRules.flatMap(([rule, check]) =>
    check(schema, nodes).map(({ path, message }) => ({
      path,
      rule,
      message,
      at: path,
    })),
  );
  for (const node of nodes.filter(isSchemaNode)) {
    for (const [rule, check] of nodeRules) {
      for (const { message, keys = [] } of check(node)) {
        violations.push({ path: node.path, rule, message, at: pointerTo(node.path, ...keys) });
      }
    }
  }
  return violations;
}

function isSchemaNode(node: Node): node is Node<JsonSchema> {
  return isObject(node.value);
}
