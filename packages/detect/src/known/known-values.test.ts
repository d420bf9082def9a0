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
