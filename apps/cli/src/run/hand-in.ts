import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { join } from "node:path";
import type { Client, Run } from "@factgate/client";
import { hasCode } from "../failure.js";
import { readOutputJson } from "../input.js";
import { plain, showProgress } from "../terminal.js";
import { rethrowAsFailure } from "./client-failure.js";

const OUTPUT_FILE = "output.json";

/** Uploads what the program left, and submits its `output.json` if the run has a schema of its own. */
export async function handInFolder(
  folder: string,
  names: readonly string[],
  run: Run,
  { runs }: Client,
): Promise<void> {
  const isOutput = (name: string): boolean => run.agent.tool !== null && name === OUTPUT_FILE;
  const files = names
    .filter((name) => !isOutput(name))
    .map((name) => ({ name, data: withProgress(folder, name) }));

  // An output that cannot be read must not cost the run its files.
  const [read] = await Promise.allSettled([names.some(isOutput) ? readOutput(folder) : undefined]);
  const output = read.status === "fulfilled" ? read.value : undefined;
  await runs.handIn(run, { files, output }).catch((error) => {
    // The receipt will give the reason, or the extractor will do better.
    if (!hasCode(error) || error.code !== "output_schema_unsatisfied") rethrowAsFailure(error);
  });
  if (read.status === "rejected") throw read.reason;
}

async function readOutput(folder: string): Promise<unknown> {
  return (await readOutputJson(join(folder, OUTPUT_FILE), (whole) => whole)).rounded;
}

async function* withProgress(folder: string, name: string): AsyncGenerator<Uint8Array> {
  const { size } = await stat(join(folder, name));
  let sent = 0;
  for await (const chunk of createReadStream(join(folder, name), { highWaterMark: 1024 * 1024 })) {
    yield chunk;
    sent += chunk.length;
    showProgress(`Uploading ${plain(name)}: ${Math.floor((100 * sent) / size)}%`);
  }
  showProgress("");
}
