// Processes share a state without a lock, which a killed one would leave behind. Each appends only
// to a segment of its own, so a torn record can only be the last of its file. To compact, a process
// seals the segments by renaming them, reads them, writes what is still needed, and deletes them.
// A writer that finds its segment gone after an append may have come too late, and writes again.
import {
  closeSync,
  constants,
  existsSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { join, parse } from "node:path";
import { Failure } from "../failure.js";
import { type Entry, entriesSchema } from "./entries.js";
import {
  damaged,
  isSegment,
  namesIn,
  newName,
  syncFolder,
  unlessMissing,
  writeDurably,
} from "./folder.js";
import { readKey } from "./key-file.js";
import { decodeRecord, deriveKey, encodeRecord, RECORD_MARK } from "./record.js";

const ENTRIES_PER_RECORD = 1000;

/** The entries of a state as they lie on the disk. */
export class Journal {
  readonly #folder: string;
  readonly #key: string;
  readonly #recordKey: Buffer;
  /** How many bytes of each segment are known, by the part of its name that sealing keeps. */
  readonly #offsets = new Map<string, number>();
  #own: string | undefined;

  constructor(folder: string, key: string) {
    this.#folder = folder;
    this.#key = key;
    this.#recordKey = deriveKey(key, "records");
  }

  segments(): string[] {
    return namesIn(this.#folder).filter(isSegment);
  }

  /** Gives `take` each entry that others have written since the last call. */
  readNew(take: (entry: Entry) => void): void {
    // What a vanished segment held is in one that the listing may have lacked.
    for (let isWhole = false; !isWhole; ) {
      const names = this.segments();
      const missed = names.filter((name) => !this.#readSegment(name, take));
      const stuck = missed.find((name) => this.segments().includes(name));
      if (stuck) throw damaged(stuck);
      isWhole = missed.length === 0;
    }
  }

  /** When it returns, the entries are on the disk. */
  append(entries: readonly Entry[]): void {
    if (entries.length === 0) return;
    const lines: string[] = [];
    for (let start = 0; start < entries.length; start += ENTRIES_PER_RECORD) {
      lines.push(encodeRecord(entries.slice(start, start + ENTRIES_PER_RECORD), this.#recordKey));
    }
    const text = `${lines.join("\n")}\n`;
    for (;;) {
      const previous = this.#own;
      // A write that fails may leave a torn record, behind which nothing must follow.
      this.#own = undefined;
      const name = previous ?? newName("open");
      const file = join(this.#folder, name);
      if (previous) unlessMissing(() => writeDurably(file, text, APPEND));
      else this.#createSegment(file, text);
      if (!existsSync(file)) continue;
      this.#own = name;
      this.#advance(name, text.length);
      return;
    }
  }

  /** Replaces all segments by what `readLive` gives. It must call `readNew`. */
  compact(readLive: () => readonly Entry[]): void {
    const sealed = this.segments().map((name) => {
      const file = join(this.#folder, `${parse(name).name}.sealed`);
      unlessMissing(() => renameSync(join(this.#folder, name), file));
      return file;
    });
    this.#own = undefined;
    this.append(readLive());
    for (const file of sealed) rmSync(file, { force: true });
  }

  #createSegment(file: string, text: string): void {
    this.#checkKey();
    writeDurably(file, text, "wx");
    syncFolder(this.#folder);
  }

  /** False if the segment is gone. */
  #readSegment(name: string, take: (entry: Entry) => void): boolean {
    const offset = this.#offsets.get(parse(name).name) ?? 0;
    const text = unlessMissing(() => readFrom(join(this.#folder, name), offset));
    if (text === undefined) return false;
    const lines = text.split("\n");
    const unfinished = lines.pop() ?? "";
    if (offset === 0 && lines.length === 0 && !mayStartRecord(unfinished)) throw damaged(name);
    for (const line of lines) {
      const { data } = entriesSchema.safeParse(decodeRecord(line, this.#recordKey));
      if (!data) this.#checkKey();
      if (!data) throw damaged(name);
      for (const entry of data) take(entry);
      this.#advance(name, line.length + 1);
    }
    return true;
  }

  #advance(segment: string, bytes: number): void {
    const { name } = parse(segment);
    this.#offsets.set(name, (this.#offsets.get(name) ?? 0) + bytes);
  }

  #checkKey(): void {
    if (readKey(this.#folder) === this.#key) return;
    throw new Failure("invalid_state", "This state was deleted while in use. Restart factgate.");
  }
}

/** Unlike the flag `a`, it does not bring back a segment that was sealed. */
const APPEND = constants.O_WRONLY | constants.O_APPEND;

function readFrom(file: string, offset: number): string {
  const length = statSync(file).size - offset;
  if (length <= 0) return "";
  const bytes = Buffer.allocUnsafe(length);
  const descriptor = openSync(file, "r");
  try {
    return bytes.toString("latin1", 0, readSync(descriptor, bytes, 0, length, offset));
  } finally {
    closeSync(descriptor);
  }
}

/** After a power cut, a file may have its length but only zeros. */
function mayStartRecord(text: string): boolean {
  return RECORD_MARK.startsWith(text.slice(0, RECORD_MARK.length).replace(/\0+$/, ""));
}
