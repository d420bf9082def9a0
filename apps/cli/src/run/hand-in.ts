import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { getOwn, isObject } from "@factgate/path/internal";
import type { MediaFile } from "@factgate/receipt";
import { Failure, hasCode, withFile } from "../failure.js";
import { readOutputJson } from "../input.js";
import { plain, printProblem, showProgress } from "../terminal.js";
import type { Post } from "./server-client.js";

const OUTPUT_FILE = "output.json";

/** Uploads what the program left, and submits its `output.json` if the run has a schema of its own. */
export async function handIn(folder: string, hasSchema: boolean, post: Post): Promise<void> {
  const names = await regularFilesIn(folder);
  const isOutput = (name: string): boolean => hasSchema && name === OUTPUT_FILE;
  const uploaded = new Map<string, MediaFile>();
  const failures: unknown[] = [];
  for (const name of names.filter((one) => !isOutput(one))) {
    // One bad file must not cost the run the others.
    await withFile(name, () => upload(folder, name, post)).then(
      (media) => uploaded.set(name.normalize(), media),
      (error) => failures.push(error),
    );
  }
  if (failures.length > 0) throw failures[0];
  if (!names.some(isOutput)) return;

  const { plain: output } = await readOutputJson(join(folder, OUTPUT_FILE), (whole) => whole);
  const body = JSON.stringify(output, (_, value) => mediaFor(value, uploaded) ?? value);
  await post("/output", body).catch((error) => {
    // The receipt will give the reason, or the extractor will do better.
    if (!hasCode(error) || error.code !== "output_schema_unsatisfied") throw error;
  });
}

async function regularFilesIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  for (const { name } of entries.filter((entry) => !entry.isFile())) {
    printProblem(`${name} is not a regular file, and was not uploaded.`);
  }
  return entries.flatMap((entry) => (entry.isFile() ? entry.name : [])).sort();
}

async function upload(folder: string, name: string, post: Post): Promise<MediaFile> {
  const { size } = await stat(join(folder, name));
  return post(
    `/files?${new URLSearchParams({ file_name: name })}`,
    withProgress(folder, name, size),
  );
}

async function* withProgress(
  folder: string,
  name: string,
  size: number,
): AsyncGenerator<Uint8Array> {
  let sent = 0;
  for await (const chunk of createReadStream(join(folder, name), { highWaterMark: 1024 * 1024 })) {
    yield chunk;
    sent += chunk.length;
    showProgress(`Uploading ${plain(name)}: ${Math.floor((100 * sent) / size)}%`);
  }
  showProgress("");
}

function mediaFor(value: unknown, uploaded: ReadonlyMap<string, MediaFile>): MediaFile | undefined {
  const name = getOwn(value, "$file");
  if (typeof name !== "string" || !isObject(value) || Object.keys(value).length > 1)
    return undefined;
  const media = uploaded.get(name.replace(/^\.\//, "").normalize());
  if (media) return media;
  throw new Failure("no_such_file", `A $file in ${OUTPUT_FILE} names no file in FACTGATE_OUT.`);
}
