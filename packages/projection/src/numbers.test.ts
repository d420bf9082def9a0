import fc from "fast-check";
import { expect, test } from "vitest";
import { contract } from "#test/contract";
import { meetsMatch } from "./covers.js";
import { compileFacts, forModel, project, projectAll, toPrompt } from "./index.js";

const list = (rest = "", include = "t") =>
  `lists: [{path: "[]", output: o, include: [${include}], ${rest}}]`;
const totals = (...names) =>
  `\nsummary: {template: "${names.map((name) => `{o[].t|${name}}`).join(" — ")}"}`;
const json = (...values) => values.map((t) => ({ t }));
const csv = (delimiter, ...cells) =>
  [`id${delimiter}t`, ...cells.map((cell) => `a${delimiter}"${cell}"`)].join("\n");
const parse = (form) => (form ? `parse: {$: csv, "[].t": ${form}}\n` : "parse: csv\n");

function projected(yaml, reply) {
  const { facts, summary, drift = [], caveats = [] } = project(contract(yaml), reply);
  expect(compileFacts(contract(yaml))(reply)).toEqual(facts);
  const codes = [...drift, ...caveats].map(({ code }) => code).join(" ");
  return { values: facts.o?.map(({ t }) => t), summary, codes };
}

const LONG = "1.000000000000000001";
const [SEOUL, LONDON] = ["2026-01-02T10:00:00+09:00", "2026-01-02T05:00Z"];

test.each([
  ["", json("9.50", "100.00", 25), "134.5 — 100.00", ""],
  ["", json(LONG, 1), "2.000000000000000001 — 1.000000000000000001", ""],
  ["", json(SEOUL, LONDON), LONDON, "not_numbers"],
  ["", json("9", "80", "n/a"), null, "not_numbers"],
  ["", [{ other: 1 }], null, "empty_rows no_values"],
  [parse(), csv(";", "10,10", "", "1.234,50"), "1244.6 — 1.234,50", ""],
  [parse(), csv(";", "1.250", "900"), null, "doubtful_numbers"],
  [parse(), csv(",", "$1", "¥100"), null, "several_currencies"],
  [parse("number"), csv(",", "$1,250.00", "$3.50"), "1253.5 — 1250", ""],
  [parse("number"), csv(",", "1.250", "900"), "901.25 — 900", ""],
  [parse("number"), "t\n1.250\n900", null, "not_parsed empty_rows lost_values"],
  [parse("number"), csv(";", "1.250", "900"), null, "not_parsed empty_rows lost_values"],
  [parse("number"), csv(",", "$1", "¥100"), null, "not_parsed empty_rows lost_values"],
  [parse("decimal_comma"), csv(";", "1.250", "900"), "2150 — 1250", ""],
  [parse("decimal_point"), csv(";", "1.250", "900"), "901.25 — 900", ""],
  [parse(), "id,t\na,9\nb,1\n합계,10", "10 — 9", "total_row"],
  [parse(), "id,t,mean\na,3.33,1\nb,3.33,3\nTOTAL:,6.67,2", "6.66 — 3.33", "total_row"],
  [parse(), "id,t\na,9\nb,1\nSubtotal,10\nc,5\n소계,5\nTotal,15", "15 — 9", "total_row"],
  [parse(), "id,t\na,10.4\nb,20.4\nTotal amount,31", "30.8 — 20.4", "total_row"],
  [parse(), "id,t\nShell,5\nTotal,5\nBP,1", "11 — 5", ""],
  ["", json("9%", "10%", "100%"), null, "not_numbers"],
  [parse(), "id,t\nShell,9\nBP,1\nTotal,7", "17 — 9", ""],
  [parse(), "n,id,t\n1,Shell,9\n2,BP,1\n3,Total,7", "17 — 9", ""],
  ["parse: table\n", "|id|t|\n|-|-|\n|a|9|\n|b|1|\n|**Total**|**10**|", "10 — 9", "total_row"],
])("totals under %j of %j", (head, reply, summary, codes) => {
  expect(projected(head + list() + totals("sum", "max"), reply)).toMatchObject({ summary, codes });
});

test.each([
  ["", "sort: -t", json("9.50", "", "100.00"), ["100.00", "9.50", ""], ""],
  ["", "sort: -t", json(SEOUL, LONDON), [LONDON, SEOUL], ""],
  ["", 'where: {t: "2026-01-02T01:00Z"}', json(SEOUL, LONDON), [SEOUL], ""],
  ["", "sort: t", json("9", "80", "n/a"), ["80", "9", "n/a"], "text_order"],
  ["", "where: {t: {gt: 100}}", json("1250", 300), [300], "wrong_type"],
  ["", "sort: t", json("9 kg", "80 kg"), ["80 kg", "9 kg"], "text_order"],
  ["", "where: {l: {some: {n: {gt: 1}}}}", [{ t: 1, l: [{ n: "2" }] }], [], "wrong_type"],
  ...["l: {some: {n: {gt: 100}}}", '"l[].n": {gt: 100}'].map((test) => [
    'parse: {"[].l": csv}\n',
    `where: {${test}}`,
    ["n;m\n9;a", "n;m\n1.250;a\n0,5;b", "n;m\n1.25;a"].map((l, t) => ({ t, l })),
    [1],
    "",
  ]),
  ["", "where: {t: 5}", json("5", "x"), [], "wrong_type"],
  [parse(), "where: {t: {gt: 100}}, sort: -t", csv(",", 9, 300, "", 1250), ["1250", "300"], ""],
  [parse(), "where: {t: {gt: 100}}", csv(";", "1.250", "9,5"), ["1.250"], ""],
  [parse(), "where: {t: {gt: 100}}", csv(";", "1.250", "900"), [], "wrong_type"],
  [parse(), 'where: {t: [5, "007"]}', csv(",", "5.0", "007", 7), ["5.0", "007"], ""],
  [parse(), "where: {t: {ne: 5}}", csv(",", 5, 6), ["6"], ""],
  [parse(), "where: {t: true}", csv(",", "TRUE", "FALSE"), ["TRUE"], ""],
])("rows under %j and %s", (head, rest, reply, values, codes) => {
  expect(projected(head + list(rest), reply)).toMatchObject({ values, codes });
});

test("the whole column decides, also for rows that are not chosen or shown", () => {
  const yaml = parse() + list("where: {id: a}, max_items: 0") + totals("sum");
  expect(projected(yaml, "id;t\na;1.250\nb;0,5").summary).toBe("1250");
});

test.each(['"[].t": {gt: 100}', "$: {some: {id: a, t: 300}}"])(
  "match compares cells as where does: %s",
  (test) => {
    const orders = contract(`schema: a\nmatch: {${test}}\n${parse()}${list()}`);
    expect([300, 9].map((cell) => meetsMatch(orders, csv(",", cell)))).toEqual([true, false]);
  },
);

test.each([
  ["qty", "3"],
  ["itemCount", "3"],
  ["수량", "3"],
  ["discount", null],
  ["units", null],
  ["quantity_price", null],
])("the total of %s beside currencies that differ is %s", (name, summary) => {
  const yaml = `${list("", `${name}, currency`)}\nsummary: {template: "{o[].${name}|sum}"}`;
  const reply = ["usd", "jpy"].map((currency, at) => ({ [name]: at + 1, currency }));
  expect(projected(yaml, reply).summary).toBe(summary);
});

test.each([
  ["amount", (amount, currency) => ({ amount, currency }), null],
  ["unitPrice", (unitPrice, currency) => ({ unitPrice, currencyCode: currency }), null],
  ["paid.amount", (amount, currency) => ({ paid: { amount, currency } }), null],
  ["paid.amount", (amount, currency) => ({ paid: { amount, currency: "eur" }, currency }), "3"],
  ["bill.paid.amount", (amount, currency) => ({ bill: { paid: { amount }, currency } }), null],
  ["amount", (amount, currency) => ({ base_currency: "eur", amount, currency }), null],
  ["amount", (amount, currency) => ({ card_currency: currency, amount, currency: "eur" }), "3"],
  ["amount_usd", (amount_usd, currency) => ({ amount_usd, currency }), "3"],
  ["rating", (rating, currency) => ({ rating, currency }), "3"],
])("a currency that the contract leaves out, for the total of %s", (source, row, summary) => {
  const yaml = list("max_items: 1", `{source: ${source}, as: t}`) + totals("sum");
  expect(projected(yaml, [row(1, "usd"), row(2, "jpy")]).summary).toBe(summary);
  expect(projected(yaml, [row(1, "usd"), row(2, "USD")]).summary).toBe("3");
});

test("a currency that stands around the rows keeps them from a total", () => {
  const yaml = `lists: [{path: "[].lines[]", output: o, include: [{source: price, as: t}]}]`;
  const reply = ["usd", "jpy"].map((currency) => ({ currency, lines: [{ price: 1 }] }));
  expect(projected(yaml + totals("sum"), reply)).toMatchObject({
    summary: null,
    codes: "several_currencies",
  });
});

test("a row's own currency counts before one that the contract includes above the rows", () => {
  const yaml = `include: [currency]
lists: [{path: "rows[]", output: o, include: [{source: price, as: t}]}]`;
  const rows = ["usd", "jpy"].map((currency) => ({ currency, price: 1 }));
  expect(projected(yaml + totals("sum"), { currency: "usd", rows }).summary).toBe(null);
});

test.each([
  ["amount", null],
  ["amount_usd", "2"],
  ["rating", "2"],
])("inside a fact, it is the name %s that decides whether a currency counts", (name, summary) => {
  const yaml = `${list("", "order")}\nsummary: {template: "{o[].order.${name}|sum}"}`;
  const reply = ["usd", "jpy"].map((currency) => ({ currency, order: { [name]: 1 } }));
  expect(projected(yaml, reply).summary).toBe(summary);
});

test.each([
  ['{source: "lines[].amount", as: t}', "t"],
  ["{source: lines, as: t, compact: {drop_keys: [currency]}}", "t[].amount"],
])("the items of the list fact %s keep their currencies", (field, path) => {
  const yaml = `include: [${field}]\nsummary: {template: "{${path}|sum}"}`;
  const reply = (...codes) => ({ lines: codes.map((currency) => ({ amount: 1, currency })) });
  expect(projected(yaml, reply("usd", "jpy")).codes).toBe("several_currencies");
  expect(projected(yaml, reply("usd", "USD")).summary).toBe("2");
});

test("a long decimal is of the type number", () => {
  expect(projected(list("", "{source: t, type: number}"), json(LONG, "1")).values).toEqual([LONG]);
});

test.each([
  [list("max_items: 0", "t, currency") + totals("sum"), "JPY", null],
  [list("", "t, currency") + totals("sum"), "USD", "101"],
  [`include: [{source: $, as: o}]${totals("sum")}`, "JPY", null],
])("amounts in usd and another currency: %s, %s", (yaml, currency, summary) => {
  const reply = [
    { t: 1, currency: "usd" },
    { t: 100, currency },
  ];
  const result = projected(yaml, reply);
  expect([result.summary, result.codes.includes("several_currencies")]).toEqual([
    summary,
    !summary,
  ]);
});

const PAGED = "include: [next_cursor, page]\nlists: [{path: r, include: [id], max_items: 50}]";
const page = (length) => ({
  next_cursor: "CANARY",
  page: { endCursor: "CANARY", hasNext: true },
  r: Array.from({ length }, (_, id) => ({ id })),
});

test("a cursor is shown only beside a whole list", async () => {
  const [whole, cut] = [50, 51].map((length) => project(contract(PAGED), page(length)));
  expect(forModel(whole).display.next_cursor).toBe("CANARY");
  expect([cut.facts.next_cursor, cut.display.page]).toEqual(["CANARY", { hasNext: true }]);
  const prompt = toPrompt(await projectAll(contract(PAGED), [page(50)]), { budget: 600 });
  for (const text of [JSON.stringify(forModel(cut)), prompt]) {
    expect(text).toContain("cursor is left out");
    expect(text).not.toContain("CANARY");
  }
});

test("a total of a column in either convention is exact or absent", () => {
  const columns = fc.record({
    units: fc.array(fc.bigInt({ min: -(10n ** 7n), max: 10n ** 7n }), { minLength: 1 }),
    places: fc.constantFrom(0, 2, 3),
    locale: fc.constantFrom("en-US", "de-DE", "fr-FR", "de-CH", "en-IN"),
    useGrouping: fc.boolean(),
    sign: fc.constantFrom("", " €"),
    delimiter: fc.constantFrom(";", "\t"),
    form: fc.constantFrom("", "number"),
  });
  fc.assert(
    fc.property(columns, ({ units, places, locale, useGrouping, sign, delimiter, form }) => {
      const { format } = new Intl.NumberFormat(locale, {
        useGrouping,
        maximumFractionDigits: places,
      });
      const cells = units.map((unit) => format(Number(unit) / 10 ** places) + sign);
      const yaml = parse(form) + list() + totals("sum");
      const { summary, codes } = projected(yaml, csv(delimiter, ...cells));
      const sum = Number(units.reduce((one, other) => one + other)) / 10 ** places;
      if (summary !== null) expect(summary).toBe(String(sum));
      else
        expect([places, codes]).toEqual([
          expect.toBeOneOf([0, 3]),
          expect.stringMatching(/doubtful|lost/),
        ]);
    }),
  );
});
