import type { HiddenSpan } from "@factgate/conversation";

interface Wording {
  /** Stands beside a handle. */
  readonly tag: string;
  readonly meaning: string;
}

export const REASONS: Record<HiddenSpan["reason"], Wording> = {
  shape: { tag: "shape", meaning: "It has the form of a private value." },
  label: { tag: "label", meaning: "Its key, column or label says what it is." },
  person: { tag: "person", meaning: "It reads as a name or a street address." },
  known: { tag: "known", meaning: "It is hidden elsewhere, or your policy lists it." },
  policy: { tag: "policy", meaning: "A rule of your policy covers it." },
  recognizer: { tag: "recognizer", meaning: "A recognizer found it." },
};
