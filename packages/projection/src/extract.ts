import { asJson } from "@factgate/path/internal";
import { applyParse } from "./apply-parse.js";
import type { Extraction } from "./extraction.js";
import { startPass } from "./pass.js";
import type { Plan } from "./plan.js";
import { takeShape } from "./take-rows.js";
import { takeText } from "./take-text.js";

export function extract(plan: Plan, data: unknown): Extraction {
  const pass = startPass(plan.rootPaths);
  const reply = asJson(data);
  const root = applyParse(plan.parsers, reply, pass);
  const isUnread = root === undefined && reply !== undefined;
  const entries = isUnread ? [] : takeShape(plan, { item: root, around: [] }, pass).entries;
  const taken = { entries, findings: pass.findings };
  if (entries.length === 0) return withoutFacts(plan, reply, root, taken);
  // "Error: no such order" is also one record of `key_values`, which gives an empty row.
  const isDoubtful = taken.findings.drift.length > 0 && entries.every(({ total }) => total === 0);
  return (isDoubtful && takeText(plan, reply)) || taken;
}

/** For text that no path may reach. */
export function extractText(plan: Plan, text: string): Extraction {
  return withoutFacts(plan, text, text, { entries: [], findings: startPass().findings });
}

/** The reply as text, if the contract takes that. Otherwise it says why there is nothing. */
function withoutFacts(plan: Plan, reply: unknown, root: unknown, taken: Extraction): Extraction {
  const text = takeText(plan, reply);
  if (text) return text;

  const isExplained = taken.findings.drift.some(({ code }) => code === "not_parsed");
  if (!isExplained && plan.rootPaths.size > 0 && !isEmpty(root)) {
    if (typeof root === "string")
      taken.findings.drifted("not_parsed", "$", causeOfText(plan, root));
    else taken.findings.drifted("no_facts", "$");
  }
  return taken;
}

function causeOfText(plan: Plan, text: string): string {
  if (plan.text) return "It is more than a short message.";
  if (/^\s*[[{]/.test(text.slice(0, 100))) return "It starts like JSON, but was not read as that.";
  return "Its contract expects JSON, and names no form of text for it.";
}

/** A `Response` or a `Map` has no keys either, but is not empty. */
function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (typeof value === "string") return value.trim() === "";
  if (Array.isArray(value)) return value.length === 0;
  const isRecord = Object.prototype.toString.call(value) === "[object Object]";
  return isRecord && Object.keys(value).length === 0;
}
