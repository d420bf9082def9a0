// The verdict on the fields that any reader found.
import { SECRET, type Span } from "../span.js";
import { isIdKey, listsPackages } from "./false-keys.js";
import { isNameLabel, kindNamedBy, kindOfLabel, kindOfName } from "./kinds.js";
import { recordsAmong } from "./layouts/columns.js";
import { type Field, meaningOf, type Value } from "./layouts/field.js";
import { type Personhood, personhoodAmong, personhoodUnder } from "./people.js";
import {
  isDataLabel,
  isDetailLabel,
  isKubernetesSecret,
  isSchema,
  isText,
  isValueLabel,
  namesIn,
} from "./records.js";
import { spanOf, type Verdict } from "./span-of.js";

/** The kind of the values under a label of the user's own, if it is one. */
export type KindUnder = (label: string) => string | undefined;

/** What becomes of each value. */
export interface Judging {
  readonly text: string;
  readonly kindUnder: KindUnder | undefined;
  readonly onHidden: (span: Span) => void;
  /** A value that is shown may have a layout of its own inside it. */
  readonly onShown: (value: Value) => void;
}

/** What is known of the record that a field is in. Each answer is worked out once, when asked for. */
interface Scope {
  readonly record: Field;
  readonly outer?: Scope;
  readonly verdict?: Verdict;
  personhood?: Personhood;
  named?: { readonly verdict?: Verdict };
  isSecret?: boolean;
}

/** These name a secret that is kept elsewhere. */
const REFERENCE = /^(?:secretName|secretKeyRef|valueFrom|\$ref)$/;

/** Says of each value among some fields whether it is hidden or shown. */
export function judgeFields(judging: Judging, fields: readonly Field[]): void {
  judgeRecord(judging, { record: { fields } });
}

function judgeRecord(judging: Judging, scope: Scope): void {
  const { fields = [] } = scope.record;
  for (const field of fields) judgeField(judging, field, scope);
  for (const record of recordsAmong(judging.text, scope.record)) {
    // What is inside the cells has been judged already, so only their own values are looked at.
    const cells = record.fields?.filter(
      (cell) => cell.value || cell.fields?.every(({ value }) => value),
    );
    judgeField(judging, { fields: cells }, scope);
  }
}

function judgeField(judging: Judging, field: Field, scope: Scope): void {
  const verdict = verdictOn(judging, field, scope);
  const { value, fields } = field;
  if (value) {
    const onValue = verdict ?? verdictOnName(judging.text, field, scope);
    const span = spanOf(judging.text, value, onValue, scope.record.label);
    if (span) judging.onHidden(span);
    else judging.onShown(value);
    return;
  }
  if (!fields) return;
  const found = verdict && isValueLabel(field.label ?? "") ? fields.filter(isText) : [];
  const record = found.length > 0 ? { fields: found.map(({ value }) => ({ value })) } : field;
  const describes = verdict?.reason === "label" && isSchema(judging.text, field);
  judgeRecord(judging, { record, outer: scope, verdict: describes ? undefined : verdict });
}

function verdictOn(judging: Judging, field: Field, scope: Scope): Verdict | undefined {
  const { label } = field;
  const outer = scope.verdict;
  if (label === undefined) return outer;
  const own = verdictOnLabel(judging, label);
  if (own?.reason === "policy") return own;
  const isValue = isValueLabel(label);
  if (outer && isValue) return outer;
  if (outer && !field.isAside && !REFERENCE.test(label)) {
    const isDetail = !own && field.value && isDetailLabel(label) && mayHaveDetails(outer);
    return isDetail ? undefined : verdictInside(outer, label, own);
  }
  if (own) return isFalseLabel(label, field, scope) ? undefined : own;
  if (isValue) return namedVerdict(judging, scope);
  if (!isDataLabel(label)) return undefined;
  scope.isSecret ??= isKubernetesSecret(judging.text, scope.record);
  return scope.isSecret ? { kind: SECRET, reason: "label", label } : undefined;
}

/** All goes that is under a label of the user's own, or in the data of a Kubernetes Secret. */
function mayHaveDetails({ kind, reason, label }: Verdict): boolean {
  return kind === SECRET && reason === "label" && !isDataLabel(label);
}

function verdictInside(outer: Verdict, label: string, own: Verdict | undefined): Verdict {
  if (outer.reason === "policy") return outer;
  const kind = outer.kind === SECRET ? SECRET : (own?.kind ?? kindNamedBy(label));
  return { kind, reason: "label", label, isInherited: own === undefined };
}

function verdictOnLabel({ kindUnder }: Judging, label: string): Verdict | undefined {
  const own = kindUnder?.(label);
  if (own) return { kind: own, reason: "policy", label };
  const kind = kindOfLabel(label);
  return kind ? { kind, reason: "label", label } : undefined;
}

function namedVerdict(judging: Judging, scope: Scope): Verdict | undefined {
  if (!scope.named) {
    const found = namesIn(judging.text, scope.record).map((name) => verdictOnLabel(judging, name));
    const first = found.find((one) => one?.reason === "policy" || one?.kind === SECRET);
    scope.named = { verdict: first ?? found.find(Boolean) };
  }
  return scope.named.verdict;
}

/** A record's id, a package and a script are named freely. */
function isFalseLabel(label: string, { fields }: Field, { record }: Scope): boolean {
  if (record.label === "scripts") return true;
  const isRecord = fields?.[0]?.label !== undefined;
  return isRecord && (isIdKey(label) || listsPackages(record.label));
}

function personhoodIn(scope: Scope): Personhood {
  const labels = (): string[] => scope.record.fields?.map(({ label = "" }) => label) ?? [];
  scope.personhood ??= personhoodAmong(labels(), personhoodAbove(scope));
  return scope.personhood;
}

function personhoodAbove({ record: { label }, outer }: Scope): Personhood {
  const above = outer ? personhoodAbove(outer) : "unlikely";
  return label === undefined ? above : personhoodUnder(label, above);
}

/** The verdict on a name, which only its text and its record can give. */
function verdictOnName(text: string, { label, value }: Field, scope: Scope): Verdict | undefined {
  if (label === undefined || !value || value.form === "number" || !isNameLabel(label))
    return undefined;
  const kind = kindOfName(label, meaningOf(text, value), personhoodIn(scope));
  return kind ? { kind, reason: "label", label } : undefined;
}
