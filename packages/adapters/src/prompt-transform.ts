import {
  type ProjectRepliesOptions,
  type PromptOptions,
  projectReplies,
  toPrompt,
} from "@factgate/projection";
import { type ContractsOption, lazyContracts } from "./contracts-option.js";

export interface FactsOptions
  extends ContractsOption,
    PromptOptions,
    Omit<ProjectRepliesOptions, "signal"> {}

/**
 * A prompt transform: from one reply, or an array of replies, to the text that a model is shown.
 *
 * @example
 * const toText = responseContractFacts({ contracts });
 * const prompt = `What is the plan?\n${await toText(reply)}`;
 */
export function responseContractFacts(
  options: FactsOptions = {},
): (replies: unknown, call?: { readonly signal?: AbortSignal }) => Promise<string> {
  const contracts = lazyContracts(options);
  return async (replies, call) => {
    const settings = { ...options, signal: call?.signal };
    return toPrompt(await projectReplies(await contracts(), [replies].flat(), settings), options);
  };
}
