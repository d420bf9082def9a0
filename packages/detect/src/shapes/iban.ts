import { matchFrom, textBefore } from "../patterns.js";
import type { Shape } from "./shape.js";

const COUNTRIES_BY_LENGTH = {
  15: "NO",
  16: "BE",
  18: "DK FI FK FO GL NL SD",
  19: "MK SI",
  20: "AT BA EE KZ LT LU MN XK",
  21: "CH HR LI LV",
  22: "BG BH CR DE GB GE IE ME RS VA",
  23: "AE GI IL IQ OM SO TL",
  24: "AD CZ ES MD PK RO SA SE SK TN VG",
  25: "LY PT ST",
  26: "IS TR",
  27: "BI DJ FR GR IT MC MR SM",
  28: "AL AZ BY CY DO GT HN HU LB NI PL SV",
  29: "BR EG PS QA UA",
  30: "JO KW MU YE",
  31: "MT SC",
  32: "LC",
  33: "RU",
};

/** What follows the country and the check digits, by country. */
const ACCOUNTS = new Map(
  Object.entries(COUNTRIES_BY_LENGTH).flatMap(([length, countries]) => {
    const account = new RegExp(
      String.raw`(?:[ \xa0-]?[A-Z\d]){${Number(length) - 4}}(?![A-Z\d])`,
      "iy",
    );
    return countries.split(" ").map((country) => [country, account] as const);
  }),
);
const START = /\b[A-Za-z]{2}\d\d/g;

/** IBANs of their country's length, if their check digits hold or the word stands before them. */
export function findIbans(text: string): Shape[] {
  const spans: Shape[] = [];
  for (let head = matchFrom(START, text, 0); head; head = START.exec(text)) {
    const start = head.index;
    const pattern = ACCOUNTS.get(head[0].slice(0, 2).toUpperCase());
    const account = pattern && matchFrom(pattern, text, start + 4)?.[0];
    if (!account) continue;
    if (passesMod97(account + head[0]) || /iban/i.test(textBefore(text, start, 16))) {
      spans.push({ start, end: start + 4 + account.length, kind: "iban" });
    }
  }
  return spans;
}

function passesMod97(rotated: string): boolean {
  const values = Array.from(rotated.replace(/\W/g, ""), (character) =>
    Number.parseInt(character, 36),
  );
  return BigInt(values.join("")) % 97n === 1n;
}
