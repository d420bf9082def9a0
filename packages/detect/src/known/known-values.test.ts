import fc from "fast-check";
import { expect, test } from "vitest";
import { replaceSpans } from "../span.js";
import { KnownValues } from "./known-values.js";

function masked(text, ...values) {
  const known = new KnownValues();
  for (const [kind, value, isGuess] of values) known.learn({ kind, value, isGuess });
  return replaceSpans(text, known.find(text), ({ kind }) => `<${kind}>`);
}

const NAME = ["name", "Tamsin D'Arvel"];
const SECRET = ["secret", 'Fern"Lamp+92'];
const STREET = ["address", "41 Quarry Bend"];
const KEY = ["secret", "-----BEGIN KEY-----\nMIIbOgIBAAJBAK\nq8ZxT0kkWp3\n-----END KEY-----"];
const wrapped = (text) => btoa(text).replace(/.{76}/g, "$&\n");

test.each([
  [NAME, "TAMSIN, _Tamsin_, tamsin", "<name>, _<name>_, <name>"],
  [NAME, String.raw`D''Arvel D\'Arvel D'\''Arvel D’Arvel`, "<name> <name> <name> <name>"],
  [NAME, "D&#x27;Arvel D&amp;#39;Arvel D%2527Arvel", "<name> <name> <name>"],
  [NAME, String.raw`a\nTamsin C:\Users\tamsin`, String.raw`a\n<name> C:\Users\<name>`],
  [NAME, "cv_tamsin.pdf tamsin77 getTamsin Tamsin-like", "<id> <id> <id> <name>-like"],
  [NAME, "\x1b[1mtamsin\x1b[0m \x1b[31mTamsin", "\x1b[1m<name>\x1b[0m \x1b[31m<name>"],
  [NAME, String.raw`\u001b[1mtamsin\u001b[0m`, String.raw`\u001b[1m<name>\u001b[0m`],
  [["secret", "Moss-Tile-48"], "Moss-\x1b[31m\x1b[KTile\x1b[m-48", "<secret>"],
  [["name", "Zoë"], String.raw`Zo\xc3\xab Zo\303\253 Zo\u{eb}`, "<name> <name> <name>"],
  [["ssn", "536-22-8471"], "536228471 15362284710", "<ssn> 15362284710"],
  [["name", "Will Tamsin"], "Tamsin will go, tamsin will", "<name> will go, <name> <name>"],
  [STREET, "41 Quarry\r\nBend, 41\n  Quarry Bend", "<address>, <address>"],
  [SECRET, wrapped("a".repeat(50) + SECRET[1]).replace("\n", "\n  "), "<secret>"],
  [NAME, "Tamsinite", "Tamsinite"],
  [["name", "José"], "Jos%C3%A9 Jos&eacute; Jos\\u00e9 Jose\u0301", "<name> <name> <name> <name>"],
  [["name", "김민준"], "김민준에게", "<name>에게"],
  [
    ["name", "Will Li"],
    "Will will, Li li; will_li_3 getWill",
    "<name> will, <name> li; <id> getWill",
  ],
  [["name", "Tamsin", true], "Tamsin tamsin", "<name> tamsin"],
  [["name", "Ada"], "commit 9ada41f07", "commit 9ada41f07"],
  [
    STREET,
    "7,41 Quarry Bend q=41+Quarry+Bend 141 Quarry Bend",
    "7,<address> q=<address> 141 Quarry Bend",
  ],
  [["zip", "10115"], 'x10115 101150 3.10115 {"n":10115}', 'x<zip> 101150 3.10115 {"n":10115}'],
  [["phone", "+44 20 7946 0000"], "at 44-20-7946-0000", "at <phone>"],
  [["state", "IN"], "IN", "IN"],
  [["secret", "postgres"], "postgres:16", "postgres:16"],
  [
    SECRET,
    String.raw`xFern\"Lamp+92y Fern%22Lamp%2B92 Fern""Lamp+92`,
    "x<secret>y <secret> <secret>",
  ],
  [
    SECRET,
    `Basic ${btoa(`me:${SECRET[1]}`)} ${btoa("nothing to hide")}`,
    `Basic <secret> ${btoa("nothing to hide")}`,
  ],
  [SECRET, wrapped(`${"x".repeat(50)}${SECRET[1]}`), "<secret>"],
  [KEY, "q8ZxT0kkWp3\n-----END KEY-----", "<secret>\n-----END KEY-----"],
  [["home", { town: "Leeds", last_name: "Wu" }], "Wu of leeds", "<home> of <home>"],
])("%j in %j", (value, text, expected) => {
  expect(masked(text, value)).toBe(expected);
});

test("of two values that overlap nothing shows", () => {
  expect(masked("Oak Hill Farm", ["a", "Oak Hill"], ["b", "Hill Farm"])).toBe("<a>");
});

test("a forgotten value is not found", () => {
  const [known, owner] = [new KnownValues(), { kind: "name", value: NAME[1] }];
  known.learn(owner);
  known.forget(owner);
  expect(known.isEmpty).toBe(true);
});

test("a secret is found behind any two escapes", () => {
  const escapes = [
    (text) => text,
    (text) => JSON.stringify(text),
    (text) => encodeURIComponent(text),
    (text) => text.replace(/[&<"']/g, (mark) => `&#${mark.charCodeAt(0)};`),
  ];
  const secret = fc.stringMatching(/^Zq[a-z"'&<+ é]{6,12}7Zq$/);
  const anEscape = fc.constantFrom(...escapes);
  fc.assert(
    fc.property(secret, anEscape, anEscape, (value, inner, outer) => {
      expect(masked(outer(inner(`is ${value}.`)), ["secret", value])).not.toContain("Zq");
    }),
  );
});

test("words that are the names of different people do not make a name", () => {
  const names = ["Will", "Mark", "Page"].map((name) => ["name", name]);
  expect(masked("I will mark it: page.mark()", ...names)).toBe("I will mark it: page.mark()");
});
