import { asJson } from "@factgate/path/internal";
import type { Entry } from "./entry.js";
import type { Findings } from "./findings.js";
import { startPass } from "./pass.js";
import type { Plan } from "./plan.js";
import { takeFields, takeList } from "./take-rows.js";

/** What the engine takes from a reply. Facts, display, summary and notes are all made from it. */
export interface Extraction {
  readonly entries: readonly Entry[];
  readonly findings: Findings;
}

export function extract(plan: Plan, data: unknown): Extraction {
  const pass = startPass(plan.rootPaths);
  const root = asJson(data);
  const { entries } = takeFields(plan.fields, { item: root, around: [] }, pass);
  for (const list of plan.lists) {
    const entry = takeList(list, root, pass);
    if (entry) entries.push(entry);
  }
  if (entries.length === 0 && plan.rootPaths.size > 0 && !isEmpty(root)) {
    pass.findings.drifted(typeof root === "string" ? "not_parsed" : "no_facts", "$");
  }
  return { entries, findings: pass.findings };
}

export function extractText(text: string): Extraction {
  const { findings } = startPass();
  if (!isEmpty(text)) findings.drifted("not_parsed", "$");
  return { entries: [], findings };
}

/** A `Response` or a `Map` has no keys either, but is not empty. */
function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (typeof value === "string") return value.trim() === "";
  if (Array.isArray(value)) return value.length === 0;
  const isRecord = Object.prototype.toString.call(value) === "[object Object]";
  return isRecord && Object.keys(value).length === 0;
}
