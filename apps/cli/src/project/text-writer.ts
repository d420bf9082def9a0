import { type ProjectionResult, toPrompt } from "@factgate/projection";
import { Failure } from "../failure.js";
import type { PromptFormat } from "../flags.js";
import { loadEncoder } from "../prompt-encoder.js";
import { plain } from "../terminal.js";

export interface TextFlags {
  readonly output?: "json" | "prompt" | "summary";
  readonly format?: PromptFormat;
  readonly budget?: number;
}

type TextWriter = (result: ProjectionResult) => string;

/** How the flags turn a result into text, or `undefined` if they ask for the result itself. */
export async function textWriterFor(flags: TextFlags): Promise<TextWriter | undefined> {
  const { format, budget } = flags;
  const shapesPrompt = format === "toon" || budget !== undefined;
  const output = flags.output ?? (shapesPrompt ? "prompt" : "json");
  if (output === "prompt") {
    const encode = await loadEncoder(format);
    return (result) => toPrompt(result, { encode, budget });
  }
  if (shapesPrompt) throw new Failure("usage", "--format toon and --budget need --output prompt.");
  return output === "summary" ? summaries : undefined;
}

function summaries({ matched }: ProjectionResult): string {
  return matched.flatMap(({ summary }) => (summary === null ? [] : plain(summary))).join("\n");
}
