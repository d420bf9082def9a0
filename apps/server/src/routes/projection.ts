import { projectReplies } from "@factgate/conversation";
import { type ContractSource, toPrompt } from "@factgate/projection";
import { type Routing, route } from "@factgate/routing";
import { encode as toToon } from "@toon-format/toon";
import * as z from "zod";
import type { App } from "../http/server.js";
import type { Metrics } from "../metrics.js";
import { projectionResult, reply, texts } from "./shapes.js";

interface Parts {
  readonly cache: ContractSource;
  readonly routing: Routing;
  readonly metrics: Metrics;
}

const promptOptions = z.strictObject({
  format: z.enum(["json", "toon"]).optional(),
  budget: z.int().min(1).optional().describe("A cap on the text's length"),
});

const PROJECT = {
  summary: "Turn a reply into facts",
  body: z.strictObject({
    data: reply,
    schema: z.string().optional().describe("The schema id, in place of the reply's own"),
    arguments: z.unknown().optional().describe("Those of the call, for match_arguments"),
    unmatched: z.enum(["fallback", "drop", "error"]).optional(),
    prompt: z.union([z.boolean(), promptOptions]).optional(),
  }),
  response: { 200: projectionResult.extend({ prompt: z.string().optional() }) },
};

const traceEntry = z.object({
  name: z.string(),
  route: z.string(),
  reason: z.string(),
  message: z.string(),
});

const ROUTE = {
  summary: "Choose a route for a reply",
  body: z.strictObject({
    data: reply,
    text: z.string().optional(),
    allowed_aliases: texts.optional(),
  }),
  response: {
    200: projectionResult.extend({
      route: z.string().nullable(),
      rule: z.string().nullable(),
      trace: z.array(traceEntry),
    }),
  },
};

export function addProjectionRoutes(app: App, { cache, routing, metrics }: Parts): void {
  const config = { exactIntegers: "everywhere" } as const;

  app.post("/v1/project", { schema: PROJECT, config }, async ({ body }) => {
    const result = await projectReplies(cache, [body.data], body);
    metrics.countReplies(result);
    if (!body.prompt) return result;
    const { format, budget } = body.prompt === true ? {} : body.prompt;
    const encode = format === "toon" ? toToon : undefined;
    return { ...result, prompt: toPrompt(result, { encode, budget }) };
  });

  app.post("/v1/route", { schema: ROUTE, config }, async ({ body }) => {
    const result = await projectReplies(routing.contracts, [body.data]);
    metrics.countReplies(result);
    const input = { ...result, text: body.text, allowedAliases: body.allowed_aliases };
    return { ...route(routing.rules, input), ...result };
  });
}
