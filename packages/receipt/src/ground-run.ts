import type { Evidence, Grounding } from "@factgate/grounding";
import { EvidenceIndex, withoutParticle } from "@factgate/grounding/internal";
import type { Binding } from "./binding.js";

/** Holds an output to a binding's rules. `settledLinks` and the allowed URLs need no evidence. */
export function groundRun(
  { instruction, input, seen_in, links_seen_in, allowed_urls }: Binding,
  output: unknown,
  evidence: readonly Evidence[],
  settledLinks: readonly string[],
): Grounding {
  const index = new EvidenceIndex();
  if (instruction !== null) index.add({ source: "user", data: instruction });
  if (input !== null) index.add({ source: "input", data: input });
  for (const item of evidence) index.add(item);

  const known = new Set([...settledLinks, ...allowed_urls]);
  const isKnownLink = (link: string) => known.has(link) || known.has(withoutParticle(link));
  return index.ground(output, { seenIn: seen_in, linksSeenIn: links_seen_in, isKnownLink });
}
