import type { Readable } from "node:stream";

/** Files are grouped by run, so that deleting one also takes what a crash left half written. */
export interface FileRef {
  readonly runId: string;
  readonly fileKey: string;
}

/** The first and the last byte. */
export interface ByteRange {
  readonly start: number;
  readonly end: number;
}

/** Where the bytes of uploaded files are kept. */
export interface MediaStore {
  /** Resolves once the bytes would survive a crash. */
  write(file: FileRef, bytes: AsyncIterable<Uint8Array>): Promise<void>;
  read(file: FileRef, range: ByteRange): Promise<Readable>;
  /** Rejects unless the file is there. */
  confirm(file: FileRef): Promise<void>;
  remove(file: FileRef): Promise<void>;
  removeRun(runId: string): Promise<void>;
  /** Rejects while the store is down or full. */
  check(): Promise<void>;
}
