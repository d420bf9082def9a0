import { isSensitiveKey, maskText } from "@factgate/compact";
import { getOwn, isObject } from "@factgate/path/internal";

/** What the samples hold at one path. It keeps no value, so a draft cannot copy one. */
export interface Survey {
  readonly keys: Map<string, Survey>;
  items?: Survey;
  /** How many values were seen here, and how many of those were objects, lists and scalars. */
  count: number;
  objects: number;
  lists: number;
  scalars: number;
  /** The positions of the samples in which it was seen. */
  readonly samples: Set<number>;
  longestText: number;
  hasApiLink: boolean;
  /** Some text here holds what a mask would hide. */
  needsMask: boolean;
  /** Some object here has a sensitive `name` or `key`, as in a list of headers. */
  namesSecret: boolean;
}

/** Below this a draft would name more than anyone reviews. */
const MAX_DEPTH = 16;
const API_LINK = /^https?:\/\/(?:api\.|[^/]*\/api\/)|^\/(?:api|v\d)\//;

export function surveyOf(samples: readonly unknown[]): Survey {
  const root = emptySurvey();
  for (const [index, sample] of samples.entries()) add(root, sample, index, 0);
  return root;
}

function add(survey: Survey, value: unknown, sample: number, depth: number): void {
  survey.count++;
  survey.samples.add(sample);
  if (depth > MAX_DEPTH) return;
  if (Array.isArray(value)) {
    survey.lists++;
    for (const item of value) {
      survey.items ??= emptySurvey();
      add(survey.items, item, sample, depth + 1);
    }
  } else if (isObject(value)) {
    addObject(survey, value, sample, depth);
  } else {
    survey.scalars++;
    if (typeof value === "string") addText(survey, value);
  }
}

function addObject(survey: Survey, object: object, sample: number, depth: number): void {
  survey.objects++;
  survey.namesSecret ||= ["name", "key", "Name", "Key"]
    .map((key) => getOwn(object, key))
    .some((name) => typeof name === "string" && isSensitiveKey(name));
  for (const [key, value] of Object.entries(object)) {
    if (value === undefined) continue;
    const child = survey.keys.get(key) ?? emptySurvey();
    survey.keys.set(key, child);
    add(child, value, sample, depth + 1);
  }
}

function addText(survey: Survey, text: string): void {
  survey.longestText = Math.max(survey.longestText, text.length);
  survey.hasApiLink ||= API_LINK.test(text);
  survey.needsMask ||= maskText(text) !== text;
}

function emptySurvey(): Survey {
  return {
    keys: new Map(),
    count: 0,
    objects: 0,
    lists: 0,
    scalars: 0,
    samples: new Set(),
    longestText: 0,
    hasApiLink: false,
    needsMask: false,
    namesSecret: false,
  };
}
