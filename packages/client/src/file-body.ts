import { getOwn } from "@factgate/path/internal";
import { ClientError, invalidArgument } from "./client-error.js";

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
  const reason = getOwn(error, "code");
  const details = typeof reason === "string" ? { reason } : {};
  throw new ClientError("unreadable_file", "The file could not be read.", { details });
}
