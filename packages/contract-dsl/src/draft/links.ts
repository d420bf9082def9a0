import { type Fields, snakeCase, textsIn } from "@factgate/detect/internal";
import { isStructure } from "@factgate/path/internal";

const CURSOR = /^(?:next|prev(?:ious)?)(?:$|_)|next_link|cursor/;
const LINK_KEY = /(?:^|_)(?:urls?|uri|href|link)$|^self$/;
const INTERNAL_KEY = /^(?:node_id|gravatar_id|etag|typename)$/;
const PICTURE_KEY = /(?:^|_)(?:avatar|icon|gravatar)(?:_urls?)?$/;
const PAGE_FOR_PEOPLE = /^(?:html|web)_?url$/;
const API_LINK = /^https?:\/\/(?:api\.|[^/]*\/(?:rest\/)?api\/)|^\/(?:api|v\d)\//;

/** Whether a field is of use only to a program. It is `depth` keys below its row or the root. */
export function isPlumbing(key: string, fields: Fields, depth: number): boolean {
  const name = snakeCase(key);
  if (CURSOR.test(name)) return false;
  if (INTERNAL_KEY.test(name) || PICTURE_KEY.test(name)) return true;
  const seen = fields.get(key) ?? [];
  if (!LINK_KEY.test(name) || seen.some(isStructure)) return false;
  if (PAGE_FOR_PEOPLE.test(name)) return depth > 1;

  const links = [...fields.keys()].filter((other) => LINK_KEY.test(snakeCase(other)));
  // A lone link is likely to be what the row is about, as in a list of requests.
  if (links.length === 1 && depth === 0 && name !== "self") return false;
  const texts = textsIn(seen);
  if (texts.length > 0 && texts.every((text) => API_LINK.test(text))) return true;
  return depth > 0 && links.length > 2;
}
