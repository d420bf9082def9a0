/** One thing that a rewrite changed. */
export interface Note {
  /** Where, in the original schema. */
  readonly path: string;
  readonly change: string;
  /** Whether the rewrite accepts other values than the original did. */
  readonly lossy: boolean;
}

/** Collects notes, each once. */
export class Notes {
  readonly #notes = new Map<string, Note>();

  changed(path: string, change: string): void {
    this.#notes.set(`${path} ${change}`, { path, change, lossy: false });
  }

  lost(path: string, change: string): void {
    this.#notes.set(`${path} ${change}`, { path, change, lossy: true });
  }

  list(): Note[] {
    return [...this.#notes.values()];
  }
}
