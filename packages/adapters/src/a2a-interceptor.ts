import { getOwn, isObject } from "@factgate/path/internal";
import type { Contract, ContractSource, KeyOption, ProjectAllOptions } from "@factgate/projection";
import {
  a2aPart,
  dataIn,
  hasFailed,
  projectParts,
  receiveText,
  signOutcome,
  withMarks,
} from "@factgate/projection/internal";

export interface A2aOptions extends Omit<ProjectAllOptions, "signal">, KeyOption {}

/** A `CallInterceptor` of @a2a-js/sdk. Only what is used is typed, so the SDK is no dependency. */
export interface A2aInterceptor {
  before(): Promise<void>;
  after(call: {
    readonly result?: { value?: unknown };
    readonly options?: { readonly signal?: AbortSignal };
  }): Promise<void>;
}

/** Every key that leads from a result towards a part. */
const TOWARDS_PARTS = [
  "payload",
  "value",
  "task",
  "tasks",
  "statusUpdate",
  "artifactUpdate",
  "status",
  "message",
  "history",
  "artifact",
  "artifacts",
  "parts",
];

/**
 * Replaces each data part that a client receives by its projection or the unmatched fallback, signed,
 * and masks each text part.
 *
 * @example
 * const clientConfig = { interceptors: [a2aInterceptor(contracts)] };
 * const options = ClientFactoryOptions.createFrom(ClientFactoryOptions.default, { clientConfig });
 * const client = await new ClientFactory(options).createFromUrl(url);
 */
export function a2aInterceptor(
  contracts: ContractSource | Contract,
  options: A2aOptions = {},
): A2aInterceptor {
  return {
    before: async () => {},
    async after({ result, options: call }) {
      if (!result) return;
      const settings = { ...options, signal: call?.signal };
      result.value = await replaceData(result.value, false, async (data, isOfFailedTask) => {
        const part = a2aPart(data, isOfFailedTask);
        const { matched, unmatched } = await projectParts(contracts, [part], settings);
        const outcome = matched[0] ?? unmatched[0];
        return outcome && signOutcome(outcome, options);
      });
    },
  };
}

async function replaceData(
  value: unknown,
  isOfFailedTask: boolean,
  replace: (data: unknown, isOfFailedTask: boolean) => Promise<unknown>,
): Promise<unknown> {
  if (Array.isArray(value)) {
    return Promise.all(value.map((item) => replaceData(item, isOfFailedTask, replace)));
  }
  if (!isObject(value)) return value;

  const data = dataIn(value, false);
  if (data.length > 0) {
    const replacement = await replace(data[0], isOfFailedTask);
    return "data" in value
      ? { ...value, data: replacement }
      : { ...value, content: { $case: "data", value: replacement } };
  }
  const copy = withMaskedText(value);
  const isFailure = isOfFailedTask || hasFailed(value);
  for (const key of TOWARDS_PARTS) {
    if (Object.hasOwn(value, key)) copy[key] = await replaceData(value[key], isFailure, replace);
  }
  return copy;
}

function withMaskedText(part: Record<string, unknown>): Record<string, unknown> {
  const mask = (text: string): string => withMarks(receiveText(text));
  if (typeof part.text === "string") return { ...part, text: mask(part.text) };
  const text = getOwn(part.content, "$case") === "text" && getOwn(part.content, "value");
  if (typeof text !== "string") return { ...part };
  return { ...part, content: { $case: "text", value: mask(text) } };
}
