import { isSensitiveKey, maskText } from "@factgate/compact";
import type { Survey } from "./survey.js";

/** Why a draft leaves a field out. */
export type Omission = "sensitive" | "bulk text" | "API links and internals";

const BULK_LENGTH = 1000;
const MAX_FIXED_KEYS = 200;
const CURSOR = /^(?:next|prev(?:ious)?)(?:$|[A-Z_-])|nextLink|cursor/i;
const LINK_KEY = /(?:^|[_.-])(?:urls?|uri|href)$|[a-z](?:Url|URL|Uri|Href)$|^self$/;
const PAGE_FOR_PEOPLE = /^(?:html|web)_?url$/i;
const INTERNAL_KEY = /^(?:node_id|gravatar_id|etag|__typename)$/;
const DATA_KEY =
  /^[\d.:+ -]+$|\d{5}|\d{4}-\d\d|[\da-f]{16}|^[/\\]|:\/\/|^[a-z]{2,8}_(?=[^_]*\d)(?=[^_]*[A-Z])[^_]{10,}$/;

/** The reason to leave out `key` of `parent`, which is `depth` keys from its row or root. */
export function omissionOf(key: string, parent: Survey, depth: number): Omission | undefined {
  const field = parent.keys.get(key);
  if (isSensitiveKey(key) || (parent.namesSecret && /^value$/i.test(key))) return "sensitive";
  if (!field || isPaging(key, field)) return undefined;
  if ((field.items ?? field).longestText > BULK_LENGTH) return "bulk text";
  return isNoise(key, field, parent, depth) ? "API links and internals" : undefined;
}

function isPaging(key: string, field: Survey): boolean {
  return CURSOR.test(key) || [...field.keys.keys()].includes("next");
}

function isNoise(key: string, field: Survey, parent: Survey, depth: number): boolean {
  if (INTERNAL_KEY.test(key) || key === "_links" || field.hasApiLink) return true;
  if (!LINK_KEY.test(key) || field.objects > 0) return false;
  if (PAGE_FOR_PEOPLE.test(key)) return depth > 1;
  // A lone link is likely to be what the reply is about.
  return [...parent.keys.keys()].filter((sibling) => LINK_KEY.test(sibling)).length > 2;
}

/** Whether a key is an id, a date, an address or the like, which a draft must not repeat. */
export function isDataKey(key: string): boolean {
  return DATA_KEY.test(key) || maskText(key) !== key;
}

/** Whether an object is a map: most of its keys are data, or most differ between samples. */
export function isMap({ keys, samples, count }: Survey, isRowOrRoot: boolean): boolean {
  if (keys.size === 0) return false;
  if (keys.size > MAX_FIXED_KEYS) return true;
  if ([...keys.keys()].filter(isDataKey).length * 2 >= keys.size) return true;
  if (holdsRecords(keys)) return true;
  if (isRowOrRoot || samples.size < 2 || count < 2) return false;
  const filled = new Set([...keys.values()].flatMap((field) => [...field.samples])).size;
  const shared = [...keys.values()].filter((field) => field.samples.size === filled);
  return shared.length * 2 < keys.size;
}

/** Objects of one shape under keys with spaces are records under their titles, or people's names. */
function holdsRecords(keys: Survey["keys"]): boolean {
  const shapes = new Set(Array.from(keys.values(), (field) => [...field.keys.keys()].join()));
  return shapes.size === 1 && !shapes.has("") && [...keys.keys()].some((key) => key.includes(" "));
}
