import { sensitivityOf } from "../labels/sensitive-key.js";
import { anyWord, matchesOf, matchFrom, textBefore } from "../patterns.js";
import { findCookies } from "./cookie.js";
import { formOf, linkAt } from "./link.js";
import { isSecretValue } from "./secret-value.js";
import { type Shape, secretAt } from "./shape.js";
import { looksRandom } from "./token.js";
import { endOfValue, readValue } from "./value.js";

/** How a credential's name ends. The key filter then judges the whole name. */
const ENDING = new RegExp(
  `${anyWord(`pass(?:word|wd|phrase|wort)? pwd? secret token key(?:_base|-data)? credentials? creds
    auth(?:orization)? cookie session(?:_?id)? sessid sig(?:nature)? pin otp psk salt jwt cv[cv] code mnemonic`)}\\d?(?![a-z\\d_-])|${anyWord(
    "비밀번호 비번 패스워드 암호 토큰 시크릿 키 인증번호 인증코드 보안코드 핀번호",
  )}`,
  "gi",
);
const NAME_START = /(?<=([\w.-]{0,64}|(?:API |[가-힣]{1,4} ?)))/y;
const KOREAN_NAME = /(?:API|인증|비밀|시크릿|액세스|접근|개인|서명|서비스) ?키$|[^키]$/i;
/** Names that are a credential's only before a long random value. */
const DOUBTFUL_NAME =
  /^(?:key|sig|code|session|auth)$|(?:[_.-]session|signature)$|^client-key-data$/i;

const SCHEME =
  /(?:Basic|Bearer|Token|Digest|Negotiate|NTLM|Api-?Key|Key|Bot|SSWS|Splunk|OAuth)\s/iy;

/** The values that follow a credential's name. */
export function findNamedSecrets(text: string): Shape[] {
  const spans: Shape[] = [];
  let covered = 0;
  for (const { 0: ending, index } of matchesOf(ENDING, text)) {
    const nameEnd = index + ending.length;
    // A name at the very end of a value may have one of its own. One further in cannot.
    if (nameEnd < covered - 2) continue;
    const name = (matchFrom(NAME_START, text, index)?.[1] ?? "") + ending;
    for (const span of findAfterName(text, name, nameEnd)) {
      spans.push(span);
      covered = span.end;
    }
  }
  return spans;
}

function findAfterName(text: string, name: string, nameEnd: number): Shape[] {
  const link = linkAt(text, nameEnd);
  if (link === undefined) return [];
  const before = textBefore(text, nameEnd - name.length, 40);
  const isDoubtful = DOUBTFUL_NAME.test(name) && !/api $/i.test(before);
  if (isDoubtful ? link.kind === "verb" : !isCredentialName(name, before)) return [];

  const value = readValue(text, nameEnd + link.text.length, link.kind === "tag");
  if (/cookie$/i.test(name) && link.kind === "sign") return findCookies(text, value.start);
  const scheme = matchFrom(SCHEME, text, value.start)?.[0];
  const secret = scheme ? readValue(text, value.start + scheme.length, false) : value;
  const holds = isDoubtful
    ? isRandomValue(name, before, secret.text)
    : isSecretValue({ name, value: secret.text, form: formOf(name, before, link, secret) });
  const isLogin = scheme !== undefined && isBase64Login(secret.text);
  return holds || isLogin ? [secretAt(secret.start, endOfValue(text, secret))] : [];
}

function isCredentialName(name: string, before: string): boolean {
  if (/[가-힣]$/.test(name))
    return KOREAN_NAME.test(name) && !/(?:다음|페이지|[입출]력) ?토큰$/.test(name);
  const lastWord =
    /(?:api|access|secret|private|license|verification|security|page) $/i.exec(before)?.[0] ?? "";
  return (
    sensitivityOf(lastWord + name.slice(name.lastIndexOf(".") + 1)) === "credential" ||
    (/\.key$/i.test(name) && sensitivityOf(name) === "credential")
  );
}

/** A bare `key` or `code` is mostly an id, except in a query. */
function isRandomValue(name: string, before: string, value: string): boolean {
  const isQuery = /[?&]$/.test(before);
  if (!isQuery && /^(?:key|code|sig|session|signature)$/.test(name)) return false;
  return value.length >= 16 && looksRandom(value) && !/[(\s]/.test(value);
}

const isBase64Login = (value: string): boolean =>
  /^[A-Za-z+/]+[a-z][A-Z][A-Za-z+/]{4,}=*$/.test(value);
