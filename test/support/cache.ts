import { onTestFinished } from "vitest";
import { ResponseContractCache } from "../../packages/cache/dist/index.js";
import { contractFile } from "./documents.js";
import { folder } from "./folder.js";

/** A contract whose one field tells which version of it is active. */
export const versioned = (schema, field) =>
  contractFile(`schema: ${schema}\ninclude: [{source: ${field}}]`);

export const fieldOf = async (cache, schema) => (await cache.select(schema))?.include[0].source;

/** A started cache whose baseline has the schema `a`, with the field `local`. */
export async function startCache(env, clock) {
  const root = folder({ "contract__a.md": versioned("a", "local") });
  const cache = ResponseContractCache.fromEnv({ CONTRACT_ROOT: root, ...env }, clock);
  onTestFinished(() => cache.close());
  await cache.start();
  return cache;
}
