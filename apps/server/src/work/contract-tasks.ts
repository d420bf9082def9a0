import {
  draftWithSchema,
  parseContractDocument,
  reportPreview,
} from "@factgate/contract-dsl/internal";
import { parseJson } from "@factgate/path";
import {
  draftSamples,
  NO_DATA_PART,
  NOTHING_TO_DRAFT,
  previewReply,
} from "@factgate/projection/internal";
import type * as z from "zod";
import { ApiError } from "../http/api-error.js";
import {
  type draftAnswer,
  draftRequest,
  type previewAnswer,
  previewRequest,
} from "../routes/contract-shapes.js";
import { shorten } from "../shorten.js";

/** The answer to a body for `/v1/contracts/preview`. */
export function preview(body: string): z.infer<typeof previewAnswer> {
  const request = previewRequest.parse(parseJson(body));
  const document = parseContractDocument(request.contract, "contract");
  const previewed = previewReply(document.contract, request.data);
  if (!previewed) throw new ApiError(422, "no_data_part", NO_DATA_PART);
  const { warnings, prompt, ...report } = reportPreview(document, previewed);
  const { listed, more } = shorten(warnings);
  return { ...report, warnings: listed, more, prompt: request.prompt ? prompt : undefined };
}

/** The answer to a body for `/v1/contracts/draft`. */
export function draft(body: string): z.infer<typeof draftAnswer> {
  const { samples, schema, hide } = draftRequest.parse(parseJson(body));
  const usable = draftSamples(samples, schema);
  if (usable.length === 0) throw new ApiError(422, "no_data_part", NOTHING_TO_DRAFT);
  return { contract: draftWithSchema(usable, { schema, hide }) };
}
