import { endOfUrl } from "@factgate/path/internal";

const INLINE_TARGET = String.raw`(?<inline>\]\(\s*)`;
const DEFINITION = String.raw`^[ \t>*+\-\d.)]*\[(?!\^)(?:[^[\]\\]|\\.){1,999}\]:\s*(?<defined><[^<>\n]*>|\S+)(?=[ \t]*$|[ \t]+["'(])`;
const ADDRESS = String.raw`https?:\/\/|(?<![a-z\d.@-])www\.(?=[\p{L}\p{N}])`;
const LINK_START = new RegExp(`${INLINE_TARGET}|${DEFINITION}|${ADDRESS}`, "gimu");

const BRACKETED_TARGET = /<([^<>\n]*)>/y;
const ENDS_TARGET = /\s/;
// All that a browser would read as the host is kept, lest `a.com)@b.com` pass for `a.com`.
const HOST = /(?:[^\s/?#<>"\\]{0,255}@)?(?:\[[\da-f:.]+\])?[^\s/?#<>"`\\|[\]]*/iy;
const ENDS_PATH = /[\s<>"`\\|—“”…。、，（）「」『』【】]/;
/** A browser reads on past a dash or a bar, where a query or `..` leads elsewhere. */
const LEADS_ELSEWHERE =
  /[|—](?:(?!https?:\/\/|www\.)[^\s<>"])*?(?:[/\\](?:\.|%2e){2}|\?[^\s|)"*])\S*/iy;

const PUNCTUATION = /[.,;:!?'*~‘’“”…—。、，！？：；）」』】]/;
const FOOTNOTE = /\[\^?\d{1,4}\]$/;
const PARTICLE =
  /(?:(?:에서|에게|으로|부터|까지|[에로와과])[는도의]?|입니다|이에요|예요|이다|이며|이고|이?라는|이?랑|이?나|처럼|보다|[을를이가은는의도만])$/;
/** No footnote or particle is longer. */
const LONGEST_SUFFIX = 7;

/**
 * The links in a text, in order: `http(s)` URLs, `www.` hosts, and the targets of Markdown's links,
 * images and reference definitions. Punctuation, a footnote mark or a Korean particle after a URL
 * is left off.
 */
export function linksIn(text: string): string[] {
  const links: string[] = [];
  LINK_START.lastIndex = 0;
  for (let match = LINK_START.exec(text); match; match = LINK_START.exec(text)) {
    const { inline, defined } = match.groups ?? {};
    if (defined) {
      links.push(defined.replace(/^<(.*)>$/, "$1"));
      continue;
    }
    const start = LINK_START.lastIndex;
    const link = inline ? targetAt(text, start) : addressAt(text, match.index, start);
    if (link) links.push(link);
    LINK_START.lastIndex = Math.max(start, (inline ? start : match.index) + link.length);
  }
  return links.filter((link) => link !== "");
}

/** A link without its last syllables, if they can be a particle. In `/wiki/서울을` only evidence can tell. */
export function withoutParticle(link: string): string {
  return link.slice(0, link.length - suffixLength(PARTICLE, link, link.length));
}

function targetAt(text: string, start: number): string {
  BRACKETED_TARGET.lastIndex = start;
  return (
    BRACKETED_TARGET.exec(text)?.[1] ?? text.slice(start, endOfUrl(text, start, ENDS_TARGET, "()"))
  );
}

function addressAt(text: string, start: number, hostStart: number): string {
  HOST.lastIndex = hostStart;
  HOST.test(text);
  const hostEnd = HOST.lastIndex;
  const hasPath = /[/?#]/.test(text.charAt(hostEnd));
  let end = hasPath ? endOfUrl(text, hostEnd, ENDS_PATH, "()[]") : hostEnd;
  LEADS_ELSEWHERE.lastIndex = end;
  if (hasPath && LEADS_ELSEWHERE.test(text)) end = LEADS_ELSEWHERE.lastIndex;

  const isEmphasised = text[start - 1] === "_";
  while (end > hostStart) {
    const last = text.charAt(end - 1);
    const closes = (last === ")" && end <= hostEnd) || (last === "_" && isEmphasised);
    const length = closes ? 1 : proseBefore(text, end);
    if (length === 0) return text.slice(start, end);
    end -= length;
  }
  return "";
}

/** How many of the characters before `end` belong to the sentence rather than the URL. */
function proseBefore(text: string, end: number): number {
  if (PUNCTUATION.test(text.charAt(end - 1))) return 1;
  const particle = suffixLength(PARTICLE, text, end);
  if (particle === 0) return suffixLength(FOOTNOTE, text, end);
  return /[\p{Script=Hangul}/=]/u.test(text.charAt(end - particle - 1)) ? 0 : particle;
}

function suffixLength(suffix: RegExp, text: string, end: number): number {
  return suffix.exec(text.slice(Math.max(0, end - LONGEST_SUFFIX), end))?.[0].length ?? 0;
}
