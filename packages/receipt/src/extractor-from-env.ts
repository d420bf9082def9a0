import { createExtractor, type OpenAiExtractorOptions } from "./openai-extractor.js";
import { type Rewriter, rewriteHere } from "./rewriter.js";
import type { Extractor } from "./settle-run.js";

/**
 * The extractor that `FACTGATE_EXTRACTOR_MODEL`, `OPENAI_BASE_URL` and `OPENAI_API_KEY` describe, or
 * `undefined` if no model is named. It needs the `openai` package.
 *
 * @example
 * const extractor = await extractorFromEnv(process.env);
 * const receipt = await settleRun(binding, { artifacts, text }, { extractor });
 */
export function extractorFromEnv(
  env: Readonly<Record<string, string | undefined>>,
): Promise<Extractor | undefined> {
  return loadExtractor(env, undefined, rewriteHere);
}

/** {@link extractorFromEnv}, for a caller that logs failures and rewrites schemas elsewhere. */
export async function loadExtractor(
  env: Readonly<Record<string, string | undefined>>,
  onFailure: OpenAiExtractorOptions["onFailure"],
  rewriter: Rewriter,
): Promise<Extractor | undefined> {
  const { FACTGATE_EXTRACTOR_MODEL: model, OPENAI_BASE_URL: baseURL, OPENAI_API_KEY: key } = env;
  if (!model) return undefined;
  if (!key && !baseURL) {
    const message =
      "FACTGATE_EXTRACTOR_MODEL needs OPENAI_API_KEY, or OPENAI_BASE_URL for a local model.";
    throw Object.assign(new Error(message), { code: "invalid_setting" });
  }
  const { OpenAI } = await import("openai");
  // The client insists on a key, which a local server does not.
  const client = new OpenAI({ baseURL: baseURL || undefined, apiKey: key || "none" });
  return createExtractor({ client, model, onFailure }, rewriter);
}
