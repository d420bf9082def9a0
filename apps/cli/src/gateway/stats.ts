import { createInterface } from "node:readline";
import { type ToolStats, toolStats } from "@factgate/mcp";
import { failureIn } from "../failure.js";
import type { OutputMode } from "../flags.js";
import { open } from "../input.js";
import { counted, plain, print, printJson, printProblem } from "../terminal.js";

const COLUMNS = ["calls", "chars_in", "chars_out", "hidden", "refused", "drift"] as const;

export async function stats(files: string[], { output }: { output: OutputMode }): Promise<void> {
  const { tools, skipped } = await toolStats(linesIn(files));
  if (skipped > 0) printProblem(`Skipped ${counted(skipped, "line")} without an event.`);
  await (output === "json" ? printJson({ tools }) : print(tableOf(tools)));
}

async function* linesIn(files: readonly string[]): AsyncGenerator<string> {
  for (const file of files) {
    try {
      yield* createInterface({ input: open(file), crlfDelay: Infinity });
    } catch (error) {
      throw failureIn(file, error);
    }
  }
}

function tableOf(tools: readonly ToolStats[]): string {
  const header = ["tool", ...COLUMNS];
  const rows = [
    header,
    ...tools.map((tool) => [
      plain(tool.schema),
      ...COLUMNS.map((column) => tool[column].toLocaleString("en")),
    ]),
  ];
  const widths = header.map((_, at) =>
    rows.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0),
  );
  const padded = (cell: string, at: number) =>
    at === 0 ? cell.padEnd(widths[at] ?? 0) : cell.padStart(widths[at] ?? 0);
  return rows.map((row) => row.map(padded).join("  ")).join("\n");
}
