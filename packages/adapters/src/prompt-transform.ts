import { type ProjectAllOptions, type PromptOptions, toPrompt } from "@factgate/projection";
import { type ContractsOption, lazyContracts } from "./contracts-option.js";
import { projectReplies } from "./replies.js";

export interface FactsOptions
  extends ContractsOption,
    PromptOptions,
    Omit<ProjectAllOptions, "signal"> {}

/** A prompt transform: from one reply, or an array of replies, to the text that a model is shown. */
export function responseContractFacts(
  options: FactsOptions = {},
): (replies: unknown, call?: { readonly signal?: AbortSignal }) => Promise<string> {
  const contracts = lazyContracts(options);
  return async (replies, call) => {
    const settings = { ...options, signal: call?.signal };
    return toPrompt(await projectReplies(await contracts(), [replies].flat(), settings), options);
  };
}
