import { isObject } from "@factgate/path/internal";
import { invalidArgument, systemFailure } from "./client-error.js";

/** A file's content. A stream, Node's too, is sent as it is read. */
export type FileData =
  string | Uint8Array | ArrayBuffer | Blob | ReadableStream<Uint8Array> | AsyncIterable<Uint8Array>;

/** A file to upload. */
export interface NamedFile {
  readonly name: string;
  readonly data: FileData;
}

/** The content as `fetch` takes it. Anything else would be sent as `[object Object]`. */
export function fileBodyOf(data: FileData): BodyInit {
  if (typeof data === "string" || data instanceof ArrayBuffer) return data;
  if (data instanceof Blob || data instanceof ReadableStream) return data;
  // The type also admits a view of shared memory, which `fetch` refuses by itself.
  if (ArrayBuffer.isView(data)) return data as Uint8Array<ArrayBuffer>;
  if (Symbol.asyncIterator in Object(data)) return streamOf(data);
  throw invalidArgument("A file's data must be text, bytes, a Blob or a stream.");
}

/** Only Node's `fetch` takes an async iterable. */
function streamOf(chunks: AsyncIterable<Uint8Array>): ReadableStream<Uint8Array> {
  const iterator = chunks[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await iterator.next().catch(unreadable);
      if (done) controller.close();
      else controller.enqueue(value);
    },
    async cancel() {
      await iterator.return?.();
    },
  });
}

function unreadable(error: unknown): never {
  throw systemFailure("unreadable_file", "The file could not be read.", error);
}

/**
 * Lets a Node stream wait for its turn. One that failed meanwhile, as for a missing file, would end
 * the process if nobody listened. It throws the same error again when it is read.
 */
export function deferErrors(data: unknown): void {
  if (isObject(data) && typeof data.on === "function") data.on("error", () => {});
}
