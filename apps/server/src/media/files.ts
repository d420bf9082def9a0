import { randomBytes } from "node:crypto";
import type { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import type { MediaFile } from "@factgate/receipt";
import { ServiceError, unavailable } from "../service-error.js";
import type { LedgerEntry } from "../storage/ledger-store.js";
import { measure } from "./measure.js";
import type { ByteRange, FileRef, MediaStore } from "./media-store.js";

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

interface FileSettings {
  readonly maxBytes: number;
  /** Known only once the server listens. */
  readonly publicUrl: () => string;
}

const CONFIRMED_AT_ONCE = 16;

export function fileTooLarge(): ServiceError {
  return new ServiceError("too_large", "The file is over the limit, max-file-bytes.");
}

/** Uploaded files: stored, measured and given a URL. A failure of the store is `unavailable`. */
export class Files {
  readonly #store: MediaStore;
  readonly #settings: FileSettings;

  constructor(store: MediaStore, settings: FileSettings) {
    this.#store = store;
    this.#settings = settings;
  }

  /** The file is not served until its entry is in the ledger. A failed save leaves no bytes. */
  async save(runId: string, fileName: string | null, bytes: Bytes): Promise<LedgerEntry & FileRef> {
    const file = { runId, fileKey: randomBytes(20).toString("hex") };
    try {
      const size = await this.#write(file, bytes);
      const { type, content_type, extension, ...measures } = await measure(
        size,
        async (length, start) => {
          const end = Math.min(start + length, size) - 1;
          return end < start ? new Uint8Array() : buffer(await this.read(file, { start, end }));
        },
      );
      const url = `${this.#settings.publicUrl()}/media/${file.fileKey}${extension ? `.${extension}` : ""}`;
      const media: MediaFile = {
        type,
        url,
        content_type,
        file_name: fileName,
        size_bytes: size,
        ...measures,
        expires_at: null,
      };
      return { ...file, media };
    } catch (error) {
      await this.discard(file);
      return fail(error);
    }
  }

  read(file: FileRef, range: ByteRange): Promise<Readable> {
    return this.#store.read(file, range).catch(fail);
  }

  /** Rejects unless every stored file of these entries is there. */
  async confirm(entries: readonly LedgerEntry[]): Promise<void> {
    const files = entries.flatMap(({ runId, fileKey }) => (fileKey ? [{ runId, fileKey }] : []));
    for (let start = 0; start < files.length; start += CONFIRMED_AT_ONCE) {
      const batch = files.slice(start, start + CONFIRMED_AT_ONCE);
      await Promise.all(batch.map((file) => this.#store.confirm(file)));
    }
  }

  /** What cannot be removed now goes when its run is deleted. */
  discard(file: FileRef): Promise<void> {
    return this.#store.remove(file).catch(() => {});
  }

  removeRun(runId: string): Promise<void> {
    return this.#store.removeRun(runId).catch(fail);
  }

  check(): Promise<void> {
    return this.#store.check();
  }

  async #write(file: FileRef, bytes: Bytes): Promise<number> {
    const { maxBytes } = this.#settings;
    let size = 0;
    async function* counted(): AsyncGenerator<Uint8Array> {
      for await (const chunk of bytes) {
        size += chunk.length;
        if (size > maxBytes) throw fileTooLarge();
        yield chunk;
      }
    }
    await this.#store.write(file, counted());
    return size;
  }
}

function fail(error: unknown): never {
  throw error instanceof ServiceError ? error : unavailable("media store", error);
}
