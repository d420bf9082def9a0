import { type Contract, forModel, type ModelView, project } from "@factgate/projection";
import { jsonIn } from "./parse-json.js";
import { previewSample } from "./replies.js";

/**
 * Wraps a tool's function so that it returns only what a model may see of its result. JSON text is
 * parsed first, and a function that streams results has each of them projected.
 */
export function withContract<Args extends unknown[]>(
  contract: Contract,
  execute: (...args: Args) => AsyncIterable<unknown>,
): (...args: Args) => AsyncIterable<ModelView>;
export function withContract<Args extends unknown[]>(
  contract: Contract,
  execute: (...args: Args) => unknown,
): (...args: Args) => Promise<ModelView>;
export function withContract<Args extends unknown[]>(
  contract: Contract,
  execute: (...args: Args) => unknown,
): (...args: Args) => Promise<ModelView> | AsyncIterable<ModelView> {
  const viewOf = (result: unknown): ModelView => {
    const parsed = typeof result === "string" ? jsonIn(result) : undefined;
    const reply = typeof parsed === "object" ? parsed : result;
    return forModel(project(contract, previewSample(contract, reply)));
  };
  async function* viewsOf(results: AsyncIterable<unknown>): AsyncIterable<ModelView> {
    for await (const result of results) yield viewOf(result);
  }
  return (...args) => {
    const result = execute(...args);
    return isStream(result) ? viewsOf(result) : Promise.resolve(result).then(viewOf);
  };
}

function isStream(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.asyncIterator in value;
}
