import { jsonIn } from "@factgate/path/internal";
import * as z from "zod";

/** What the events of one tool add up to. */
export interface ToolStats {
  schema: string;
  /** With those that were refused. */
  calls: number;
  chars_in: number;
  chars_out: number;
  hidden: number;
  refused: number;
  /** How many replies had drift. */
  drift: number;
}

const count = z.number().min(0).default(0);
const event = z.object({
  schema: z.string(),
  outcome: z.string(),
  chars_in: count,
  chars_out: count,
  hidden: count,
  drift: z.array(z.unknown()).default([]),
});

/**
 * Adds up a log of a conversation's events, the tool that gave most text first. `skipped` lines are no events.
 *
 * @example
 * const { tools } = await toolStats(readFileSync("gateway.log", "utf8").split("\n"));
 */
export async function toolStats(
  lines: AsyncIterable<string> | Iterable<string>,
): Promise<{ tools: ToolStats[]; skipped: number }> {
  const tools = new Map<string, ToolStats>();
  let skipped = 0;
  for await (const line of lines) {
    const { data } = event.safeParse(jsonIn(line));
    if (data) tools.set(data.schema, withEvent(tools.get(data.schema), data));
    else if (line.trim() !== "") skipped++;
  }
  return {
    tools: [...tools.values()].sort((one, other) => other.chars_in - one.chars_in),
    skipped,
  };
}

function withEvent(before: ToolStats | undefined, one: z.output<typeof event>): ToolStats {
  return {
    schema: one.schema,
    calls: (before?.calls ?? 0) + 1,
    chars_in: (before?.chars_in ?? 0) + one.chars_in,
    chars_out: (before?.chars_out ?? 0) + one.chars_out,
    hidden: (before?.hidden ?? 0) + one.hidden,
    refused: (before?.refused ?? 0) + Number(one.outcome === "refused"),
    drift: (before?.drift ?? 0) + Number(one.drift.length > 0),
  };
}
