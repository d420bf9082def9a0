import { isObject } from "@factgate/path/internal";
import {
  type Contract,
  type ContractSource,
  type ProjectAllOptions,
  projectAll,
} from "@factgate/projection";
import { handOut } from "../already-projected.js";
import { dataIn } from "./data-parts.js";

/** A `CallInterceptor` of @a2a-js/sdk. Only what is used is typed, so the SDK is no dependency. */
export interface A2aInterceptor {
  before(): Promise<void>;
  after(call: {
    readonly result?: { value?: unknown };
    readonly options?: { readonly signal?: AbortSignal };
  }): Promise<void>;
}

/** Every key that leads from a result towards a part. */
const TOWARDS_PARTS = "payload value tasks status message history artifact artifacts parts".split(
  " ",
);

/** Replaces each data part that a client receives by its projection, or by the unmatched fallback. */
export function a2aInterceptor(
  contracts: ContractSource | Contract,
  options: Omit<ProjectAllOptions, "signal"> = {},
): A2aInterceptor {
  return {
    before: async () => {},
    async after({ result, options: call }) {
      if (!result) return;
      result.value = await replaceData(result.value, async (data) => {
        const projected = await projectAll(contracts, [data], { ...options, signal: call?.signal });
        return handOut(projected);
      });
    },
  };
}

async function replaceData(
  value: unknown,
  replace: (data: unknown) => Promise<unknown>,
): Promise<unknown> {
  if (Array.isArray(value)) return Promise.all(value.map((item) => replaceData(item, replace)));
  if (!isObject(value)) return value;

  const data = dataIn(value, false);
  if (data.length > 0) {
    const replacement = await replace(data[0]);
    return "data" in value
      ? { ...value, data: replacement }
      : { ...value, content: { $case: "data", value: replacement } };
  }
  const copy = { ...value };
  for (const key of TOWARDS_PARTS) {
    if (Object.hasOwn(value, key)) copy[key] = await replaceData(value[key], replace);
  }
  return copy;
}
