import type { ProjectionResult } from "@factgate/projection";

/** By identity, because a remote agent could send data in the shape of a projection. */
const results = new WeakMap<object, ProjectionResult>();

/** Gives the one entry of a result, which `projectReplies` will not project a second time. */
export function handOut(result: ProjectionResult): object | undefined {
  const entry = result.matched[0] ?? result.unmatched[0];
  if (entry) results.set(entry, result);
  return entry;
}

export function earlierResultOf(data: unknown): ProjectionResult | undefined {
  return typeof data === "object" && data !== null ? results.get(data) : undefined;
}
