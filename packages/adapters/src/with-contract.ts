import { type Contract, forModel, type ModelView, project } from "@factgate/projection";

import { previewSample } from "./replies.js";

const NOT_DATA = "The tool's result is not JSON data, so none of it is shown.";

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
    const data = previewSample(contract, result);
    const view = forModel(project(contract, data));
    // Prose, a `Response` or bytes give no fact, and a model must not take that for "nothing found".
    return view.display || isStructure(data) ? view : { notes: [NOT_DATA] };
  };
  async function* viewsOf(results: AsyncIterable<unknown>): AsyncIterable<ModelView> {
    for await (const result of results) yield viewOf(result);
  }
  return (...args) => {
    const result = execute(...args);
    return isStream(result) ? viewsOf(result) : Promise.resolve(result).then(viewOf);
  };
}

function isStructure(value: unknown): boolean {
  return Array.isArray(value) || Object.prototype.toString.call(value) === "[object Object]";
}

function isStream(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.asyncIterator in value;
}
