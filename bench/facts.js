// `compileFacts` against hand-written code and query languages, all giving the same facts.
import { compileFacts } from "@factgate/projection";
import { compile as compileQuery, parse as parseQuery } from "@jsonquerylang/jsonquery";
import jmespath from "jmespath";
import jsonMask from "json-mask";
import jsonata from "jsonata";
import { JSONPath } from "jsonpath-plus";
import { z } from "zod";
import { assertAgree, printGoal, printTimes, race } from "./race.js";
import { contractOf, order, webhooks } from "./replies.js";

/** Each job is fields from the root, and fields from the rows of one list. */
const ORDER = {
  fields: { id: "id", status: "status", tier: "customer.tier", region: "customer.region.code" },
  list: "lines",
  columns: { sku: "sku", quantity: "quantity", amount: "price.amount" },
  byHand: (data) => ({
    id: data.id,
    status: data.status,
    tier: data.customer?.tier,
    region: data.customer?.region?.code,
    rows: data.lines?.map((line) => ({
      sku: line.sku,
      quantity: line.quantity,
      amount: line.price?.amount,
    })),
  }),
  mask: "id,status,customer(tier,region/code),lines(sku,quantity,price/amount)",
  schema: z.object({
    id: z.string(),
    status: z.string(),
    customer: z.object({ tier: z.string(), region: z.object({ code: z.string() }) }),
    lines: z.array(
      z.object({ sku: z.string(), quantity: z.number(), price: z.object({ amount: z.number() }) }),
    ),
  }),
};

const labels = z.array(z.object({ name: z.string(), color: z.string() })).optional();
const WEBHOOK = {
  fields: {
    action: "action",
    repository: "repository.full_name",
    owner: "repository.owner.login",
    sender: "sender.login",
    title: "pull_request.title",
  },
  list: "pull_request.labels",
  columns: { name: "name", color: "color" },
  byHand: (data) => ({
    action: data.action,
    repository: data.repository?.full_name,
    owner: data.repository?.owner?.login,
    sender: data.sender?.login,
    title: data.pull_request?.title,
    rows: data.pull_request?.labels?.map((label) => ({ name: label.name, color: label.color })),
  }),
  mask: "action,repository(full_name,owner/login),sender/login,pull_request(title,labels(name,color))",
  schema: z.object({
    action: z.string().optional(),
    repository: z
      .object({ full_name: z.string(), owner: z.object({ login: z.string() }) })
      .nullish(),
    sender: z.object({ login: z.string() }).optional(),
    pull_request: z.object({ title: z.string().optional(), labels }).optional(),
  }),
};

const listed = (fields, write) => Object.entries(fields).map(write).join(", ");

function ours({ fields, list, columns }) {
  const include = (some) => `[${listed(some, ([as, source]) => `{source: ${source}, as: ${as}}`)}]`;
  return compileFacts(
    contractOf(
      `include: ${include(fields)}\nlists: [{path: ${list}, output: rows, include: ${include(columns)}}]`,
    ),
  );
}

function peers({ fields, list, columns }) {
  const members = (some, prefix) => listed(some, ([key, path]) => `"${key}": ${prefix}${path}`);
  // jmespath has no way to run a parsed expression, so it parses on each call.
  const search = `{${members(fields, "")}, rows: ${list}[].{${members(columns, "")}}}`;
  const expression = jsonata(
    `{${members(fields, "")}, "rows": $exists(${list}) ? [${list}.{${members(columns, "")}}]}`,
  );
  const rows = `if(exists(.${list}), .${list} | map({${members(columns, ".")}}), null)`;
  const one = (json, path) => JSONPath({ json, path, wrap: false });
  const picker = (some) => {
    const paths = Object.entries(some).map(([key, path]) => [key, `$.${path}`]);
    return (json) => Object.fromEntries(paths.map(([key, path]) => [key, one(json, path)]));
  };
  const [pickFields, pickColumns] = [picker(fields), picker(columns)];
  return {
    jmespath: (data) => jmespath.search(data, search),
    jsonata: async (data) => expression.evaluate(data),
    jsonquery: compileQuery(parseQuery(`{${members(fields, ".")}, rows: ${rows}}`)),
    "jsonpath-plus": (data) => ({
      ...pickFields(data),
      rows: one(data, `$.${list}`)?.map(pickColumns),
    }),
  };
}

/** Some peers write `null` for what is missing, which is not held against them. */
const withoutNulls = (facts) =>
  Object.fromEntries(Object.entries(facts).filter(([, value]) => value !== null));

const copies = (count, make) => Array.from({ length: count }, make);
const CASES = [
  ["1 KB reply", ORDER, copies(200, () => order(4)), 2],
  ["100 KB reply", ORDER, copies(4, () => order(530)), 2],
  [`${webhooks.length} GitHub webhooks`, WEBHOOK, webhooks, 3],
];

for (const [title, job, inputs, atMost] of CASES) {
  const queries = peers(job);
  const same = { factgate: ours(job), "by hand": job.byHand, ...queries };
  const comparable = Object.entries(same).map(([name, run]) => [
    name,
    name === "jsonata"
      ? async (data) => withoutNulls(await run(data))
      : (data) => withoutNulls(run(data)),
  ]);
  await assertAgree(Object.fromEntries(comparable), inputs);

  const [mask, parser] = [jsonMask.compile(job.mask), z.compile(job.schema)];
  const pruners = {
    "json-mask (prunes only)": (data) => jsonMask.filter(data, mask),
    "zod (prunes only)": (data) => parser.parse(data),
  };
  const times = await race({ ...same, ...pruners }, inputs);
  printTimes(`compileFacts, ${title} (${JSON.stringify(inputs[0]).length} bytes first)`, times);
  console.log(
    "jmespath parses on each call, jsonata is async, and jsonpath-plus runs a query for each field.",
  );
  printGoal("times hand-written code", times.factgate / times["by hand"], { atMost });
  const fastest = Math.min(...Object.keys(queries).map((name) => times[name]));
  printGoal("times faster than the fastest query language", fastest / times.factgate, {
    atLeast: 4,
  });
}
