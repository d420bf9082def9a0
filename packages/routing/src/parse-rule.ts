import { type FoundDocument, parseDocumentWith } from "@factgate/okf/internal";
import { checkKeys } from "@factgate/okf/internal-portable";
import { findEmptyConditions, lostToComments } from "./empty-conditions.js";
import { buildRule, ruleKind } from "./rule-schema.js";

/** The schema drops keys that are empty, so they are looked for in the front matter as written. */
export function parseRule(source: string, { file, name }: FoundDocument) {
  const parsed = parseDocumentWith(source, file, (keys, writtenAt) => {
    const checked = checkKeys(keys, ruleKind, writtenAt);
    if (!checked.ok) return checked;
    const rule = buildRule(checked.value, name);
    return { ok: true, rule, emptyConditions: findEmptyConditions(keys, writtenAt) };
  });
  if (!parsed.ok) return parsed;
  const issues = lostToComments(parsed.emptyConditions.map(parsed.locate), source);
  return issues.length > 0 ? { ok: false as const, issues } : parsed;
}
