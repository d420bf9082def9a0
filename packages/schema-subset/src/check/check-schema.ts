import { isObject, type JsonSchema } from "../json.js";
import type { TargetOptions } from "../targets/targets.js";
import type { Violation } from "../violation.js";
import { DOCUMENT_RULES } from "./document-rules.js";
import { NODE_RULES } from "./node-rules.js";
import { type Node, nodesOf } from "./nodes.js";

/** Every way in which a JSON value is outside the strict subset. It never throws. */
export function checkSchema(schema: unknown, _options: TargetOptions = {}): Violation[] {
  const nodes = nodesOf(schema);
  const violations = DOCUMENT_RULES.flatMap(([rule, check]) =>
    check(isObject(schema) ? schema : undefined, nodes).map(({ path, message }) => ({
      path,
      rule,
      message,
    })),
  );
  for (const node of nodes.filter(isSchemaNode)) {
    for (const [rule, check] of NODE_RULES) {
      for (const message of check(node)) violations.push({ path: node.path, rule, message });
    }
  }
  return violations;
}

function isSchemaNode(node: Node): node is Node<JsonSchema> {
  return isObject(node.value);
}
