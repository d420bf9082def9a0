import { getOwn } from "@factgate/path/internal";
import type { MediaFile } from "@factgate/receipt";
import { ClientError } from "./client-error.js";
import { deferErrors, type NamedFile } from "./file-body.js";
import { jsonOf } from "./json-of.js";

/** What an agent made. */
export interface Work {
  readonly files: Iterable<NamedFile>;
  /** Each `{ "$file": name }` in it stands for that file's media value. */
  readonly output?: unknown;
}

interface Steps {
  upload(file: NamedFile): Promise<MediaFile>;
  submit(output: unknown): Promise<void>;
}

/** Uploads the files and then, if all arrived, submits the output. */
export async function handIn({ files, output }: Work, steps: Steps): Promise<MediaFile[]> {
  // Only a list has all its streams open already. Reading a generator ahead would open them.
  if (Array.isArray(files)) for (const { data } of files) deferErrors(data);

  const uploaded: [string, MediaFile][] = [];
  const failures: ClientError[] = [];
  for (const file of files) {
    try {
      uploaded.push([file.name.normalize(), await steps.upload(file)]);
    } catch (error) {
      if (!(error instanceof ClientError)) throw error;
      // One bad file must not cost the run the others.
      failures.push(withFileName(file, error));
    }
  }
  if (failures.length > 0) throw failures[0];
  if (output !== undefined) await steps.submit(withMedia(output, new Map(uploaded)));
  return uploaded.map(([, media]) => media);
}

function withFileName(file: NamedFile, error: ClientError): ClientError {
  const { code, message, status, details, requestId } = error;
  const named = { ...details, file_name: file.name };
  return new ClientError(code, message, { status, details: named, requestId });
}

function withMedia(output: unknown, uploaded: ReadonlyMap<string, MediaFile>): unknown {
  return JSON.parse(jsonOf(output), (_, value) => mediaFor(value, uploaded) ?? value);
}

function mediaFor(value: unknown, uploaded: ReadonlyMap<string, MediaFile>): MediaFile | undefined {
  const name = getOwn(value, "$file");
  const isReference = typeof name === "string" && Object.keys(Object(value)).length === 1;
  if (!isReference) return undefined;
  const media =
    uploaded.get(name.normalize()) ?? uploaded.get(name.replace(/^\.\//, "").normalize());
  if (media) return media;
  throw new ClientError("no_such_file", "A $file in the output names none of the files.");
}
