import { isStream } from "@factgate/conversation/internal";
import type { Contract, KeyOption, ModelView } from "@factgate/projection";
import { receiveMarked, unwrap, withSigned } from "@factgate/projection/internal";
import { maskedError } from "./masked-error.js";
import { unenforcedArguments } from "./unenforced-arguments.js";

/**
 * Wraps a tool's function so that it returns only what a model may see of its result. JSON text is
 * parsed first, and a function that streams results has each of them projected. Under a
 * contract with `arguments`, the function is never called and the view is an error. What the
 * function throws is thrown again with its class and code, and with its message masked.
 *
 * @example
 * const execute = withContract(defineContract({ include: ["plan"] }), getCustomer);
 * await execute({ id: "C-7" }); // { display: { plan: "gold" } }
 */
export function withContract<Args extends unknown[]>(
  contract: Contract,
  execute: (...args: Args) => AsyncIterable<unknown>,
  options?: KeyOption,
): (...args: Args) => AsyncIterable<ModelView>;
export function withContract<Args extends unknown[]>(
  contract: Contract,
  execute: (...args: Args) => unknown,
  options?: KeyOption,
): (...args: Args) => Promise<ModelView>;
export function withContract<Args extends unknown[]>(
  contract: Contract,
  execute: (...args: Args) => unknown,
  options?: KeyOption,
): (...args: Args) => Promise<ModelView> | AsyncIterable<ModelView> {
  const error = unenforcedArguments([contract]);
  if (error !== undefined) return () => promiseAndStreamOf({ error });

  const viewOf = async (result: unknown): Promise<ModelView> =>
    receiveMarked(contract, await withSigned(unwrap(result), options ?? {})).view;
  async function* viewsOf(results: AsyncIterable<unknown>): AsyncIterable<ModelView> {
    for await (const result of withMaskedErrors(results)) yield viewOf(result);
  }
  return (...args) => {
    try {
      const result = execute(...args);
      return isStream(result) ? viewsOf(result) : Promise.resolve(result).then(viewOf, throwMasked);
    } catch (thrown) {
      return throwMasked(thrown);
    }
  };
}

async function* withMaskedErrors(results: AsyncIterable<unknown>): AsyncIterable<unknown> {
  try {
    yield* results;
  } catch (thrown) {
    throwMasked(thrown);
  }
}

function throwMasked(thrown: unknown): never {
  throw maskedError(thrown);
}

/** Only calling a function shows whether it streams, so a refusal must serve as either. */
function promiseAndStreamOf(view: ModelView): Promise<ModelView> & AsyncIterable<ModelView> {
  return Object.assign(Promise.resolve(view), {
    async *[Symbol.asyncIterator]() {
      yield view;
    },
  });
}
