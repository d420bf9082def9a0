import { draftContract, parseContract } from "@factgate/contract-dsl";
import { draftSamples, previewReply } from "@factgate/conversation/internal";
import { toPrompt } from "@factgate/projection";
import * as z from "zod";
import { ApiError } from "../http/api-error.js";
import type { App } from "../http/server.js";
import { projection, reply } from "./shapes.js";

const contractText = z.string().describe("The text of a contract file");
const warning = z.object({ code: z.string(), path: z.string(), message: z.string() });

const PREVIEW = {
  summary: "Show what a contract lets through from a sample",
  body: z.strictObject({ contract: contractText, data: reply, prompt: z.boolean().optional() }),
  response: {
    200: projection.extend({ warnings: z.array(warning), prompt: z.string().optional() }),
  },
};

const DRAFT = {
  summary: "Write a first contract from samples",
  body: z.strictObject({
    samples: z.array(reply).min(1),
    schema: z.string().optional(),
    hide: z.boolean().optional().describe("Hide personal fields rather than leave them out"),
  }),
  response: { 200: z.object({ contract: contractText }) },
};

const noDataPart = () =>
  new ApiError(422, "no_data_part", "This is an A2A reply without a data part.");

export function addContractRoutes(app: App): void {
  const config = { exactIntegers: "everywhere" } as const;

  app.post("/v1/contracts/preview", { schema: PREVIEW, config }, async ({ body }) => {
    const contract = parseContract(body.contract, "contract");
    const previewed = previewReply(contract, body.data);
    if (!previewed) throw noDataPart();
    const { projection: projected, warnings } = previewed;
    const prompt = body.prompt ? toPrompt({ matched: [projected], unmatched: [] }) : undefined;
    return { ...projected, warnings, prompt };
  });

  app.post("/v1/contracts/draft", { schema: DRAFT, config }, async ({ body }) => {
    const samples = draftSamples(body.samples, body.schema);
    if (samples.length === 0) throw noDataPart();
    return { contract: draftContract(samples, { schema: body.schema, hide: body.hide }) };
  });
}
