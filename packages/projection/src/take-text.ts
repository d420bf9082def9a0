import type { Extraction } from "./extraction.js";
import { startPass } from "./pass.js";
import type { Plan } from "./plan.js";
import { takeField } from "./take-field.js";

/** A message such as "No such order", and nothing that could be data in another notation. */
const SHORT_MESSAGE = /^(?!\[)[^{<=\n\r\v\f\u0085\u2028\u2029]{0,300}$/u;

/** A reply that is only text or a bare scalar as the fact `text`, if the contract takes it. */
export function takeText(plan: Plan, reply: unknown): Extraction | undefined {
  const text = textOf(reply);
  if (!plan.text || text === undefined) return undefined;
  // Beside fields, `text` must not be a way round them.
  const isAlone = plan.fields.length + plan.lists.length === 0;
  if (!isAlone && !SHORT_MESSAGE.test(text.trim())) return undefined;

  const pass = startPass(plan.rootPaths);
  const find = { value: isAlone ? text : text.trim(), isOwn: true, fitsType: true };
  const entry = takeField(plan.text, find, pass);
  return entry && { entries: [entry], findings: pass.findings };
}

function textOf(reply: unknown): string | undefined {
  const isScalar = ["string", "number", "boolean", "bigint"].includes(typeof reply);
  return isScalar || reply === null ? String(reply) : undefined;
}
