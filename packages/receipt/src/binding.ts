import type { SeenIn } from "@factgate/grounding";
import type { JsonSchema, Target } from "@factgate/schema-subset";

/** The schema that a run's output is held to, and who chose it. */
export interface BoundSchema {
  name: string;
  /** Kept as given. The schema is always enforced. */
  strict: boolean;
  schema: JsonSchema;
  source: "request_override" | "action_default" | "default";
}

/** The schema that models fill in place of the bound one. Without a target, it is in the subset. */
export interface Rewrite {
  target: Target | null;
  schema: JsonSchema;
}

/** All that is settled when a run starts, as plain JSON. Store it with the run. */
export interface Binding {
  instructions: string | null;
  instruction: string | null;
  input: Record<string, unknown> | null;
  output_schema: BoundSchema;
  description: string | null;
  /** The request's, then the format's. */
  primary_output_keys: string[];
  allowed_urls: string[];
  rewrite?: Rewrite;
  /** The format's rules, then the request's. Two can have one path, and then both must hold. */
  seen_in?: [path: string, seenIn: SeenIn][];
  links_seen_in?: SeenIn;
}

/** The schema that the agent and the extractor are shown. */
export function shownSchema({ rewrite, output_schema }: Binding): JsonSchema {
  return (rewrite ?? output_schema).schema;
}

/** Whether anything in the output must have been seen in the evidence. */
export function hasRules({ seen_in, links_seen_in }: Binding): boolean {
  return seen_in !== undefined || links_seen_in !== undefined;
}
