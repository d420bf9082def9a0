import { matchesOf } from "../patterns.js";
import { isPlaceholder } from "./secret-value.js";
import { type Shape, secretAt } from "./shape.js";

/** A place that only a credential takes. Each pattern ends with it, as its last group. */
interface SecretPlace {
  /** Cheap to look for, and part of every match. */
  readonly hint: string;
  readonly pattern: RegExp;
}

/** A password's hash: the scheme, its settings, the salt and the digest. */
const CRYPT_HASH =
  /(\$(?:argon2(?:id?|d)|scrypt|pbkdf2[\w-]{0,8}|apr1|[156y])(?:\$[\w./+=,-]{1,64}){1,4}\$[\w./+-]{12}[\w./+=-]*)/g;

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: what is already hidden is read as \x1a
const PLACES: readonly SecretPlace[] = [
  {
    hint: "@",
    pattern: /:\/\/[^\s/:@"]{0,256}:([^\s/"\x1a]{1,256}|(?!\d*\/)[^\s@"\x1a]{1,256})(?=@)/g,
  },
  { hint: "@", pattern: /:\/\/([\da-f]{32,64})(?=@)/g },
  { hint: "tcp(", pattern: /:([^\s:"\x1a]{1,128})(?=@tcp\()/g },
  { hint: "jdbc:oracle", pattern: /jdbc:oracle:\w{1,8}:\w{1,64}\/([^\s@"\x1a]{1,128})(?=@)/g },
  { hint: "earer", pattern: /\b[Bb]earer\s(?![a-z-]{16,64}\s)([\w.~+/-]{16}[\w.~+/-]*=*)/g },
  {
    hint: "hooks.",
    pattern:
      /hooks\.(?:slack|zapier)\.com\/(?:services|workflows|triggers|hooks\/catch)\/([\w/-]{8}[\w/-]*)/g,
  },
  {
    hint: "/webhooks/",
    pattern: /discord(?:app)?\.com\/api\/(?:v\d\d?\/)?webhooks\/\d{1,24}\/([\w-]{16}[\w-]*)/g,
  },
  { hint: ".office", pattern: /\.office(?:365)?\.com\/webhook(?:b2)?\/([\w@/-]{32}[\w@/-]*)/g },
  {
    hint: "curl",
    pattern:
      /\bcurl\b[^\n]{0,256}?\s(?:-u ?|--(?:proxy-)?user[ =])\\?["']?[^\s:"']{0,64}:([^\s"'\\\x1a]+)/g,
  },
  {
    hint: " -p",
    pattern: /\b(?:mysql\w{0,8}|mariadb|7z)\s(?:[^\n|;]{0,256}?\s)?-p["']?([^\s"'\x1a]+)/g,
  },
  {
    hint: " -p",
    pattern:
      /\b(?:sshpass(?= -p)|mongo\w{0,8}|(?:docker|podman|az|oc|registry) login)(?: [^\n|;]{0,256}?)? -p ?["']?([^\s"'\x1a]+)/g,
  },
  { hint: "$2", pattern: /(\$2[abxy]?\$\d\d\$[\w./]{20}[\w./]*)/g },
  ...["$argon2", "$scrypt", "$pbkdf2", "$apr1", "$1$", "$5$", "$6$", "$y$"].map((hint) => ({
    hint,
    pattern: CRYPT_HASH,
  })),
  { hint: "pbkdf2_", pattern: /\b(pbkdf2_sha\d{1,3}\$\d{1,9}\$[\w+/=$]{20}[\w+/=$]*)/g },
  { hint: "SCRAM-", pattern: /\b(SCRAM-SHA-\d{1,3}\$\d{1,9}:[\w+/=$:]{20}[\w+/=$:]*)/g },
  { hint: "redis-cli", pattern: /redis-cli(?: [^\n|;]{0,256}?)? -a ["']?([^\s"'\x1a]+)/g },
  { hint: "sqlcmd", pattern: /sqlcmd(?: [^\n|;]{0,256}?)? -P ?["']?([^\s"'\x1a]+)/g },
  { hint: " '", pattern: /\bidentified (?:with \w{1,32} )?by '([^'\n\x1a]{1,256})/gi },
];
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: see above

/** One pass for all hints is faster than a search for each. */
const HINT = new RegExp(PLACES.map(({ hint }) => hint.replace(/[.($]/g, "\\$&")).join("|"), "g");

/** Credentials known by where they stand, as in a URL or a command, and hashes of passwords. */
export function findPlacedSecrets(text: string): Shape[] {
  const hints = new Set(text.match(HINT));
  const spans: Shape[] = [];
  for (const { hint, pattern } of PLACES) {
    if (!hints.has(hint)) continue;
    for (const { 0: match, 1: value = "", index } of matchesOf(pattern, text)) {
      const end = index + match.length;
      if (!isPlaceholder(value.slice(0, 256))) spans.push(secretAt(end - value.length, end));
    }
  }
  return spans;
}
