import type { FieldEntry } from "./entry.js";
import type { FieldPlan } from "./plan-field.js";
import type { Taker } from "./taker.js";

const wholeTakers = new WeakMap<FieldPlan, { text: Taker; list: Taker }>();

/** Takes a named text or list without the limit on its length. What is cut inside open data stays cut. */
export function wholeTakerOf({ plan, value, found }: FieldEntry): Taker | undefined {
  if (!plan.field.compact || plan.field.hide !== undefined) return undefined;
  const takers = wholeTakers.get(plan) ?? {
    text: plan.takerWithin({ maxStringLength: Infinity, maxTotalLength: Infinity }),
    list: plan.takerWithin({ maxListItems: Infinity }),
  };
  wholeTakers.set(plan, takers);
  if (typeof value === "string" && typeof found === "string") return takers.text;
  return Array.isArray(value) ? takers.list : undefined;
}
