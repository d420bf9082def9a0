// It polls, since events get lost when a file or its folder is replaced, linked or on a network.
import { stat } from "node:fs/promises";

/** Tells when the files of a list have changed, and are no longer being written. */
export class FileWatch {
  readonly #list: () => Promise<readonly string[]>;
  #lastSeen = "";
  #lastTold = "";

  constructor(list: () => Promise<readonly string[]>) {
    this.#list = list;
  }

  /** Call it before the files are first read, so that no change falls in between. */
  async start(): Promise<void> {
    this.#lastSeen = await this.#look();
    this.#lastTold = this.#lastSeen;
  }

  /** True once for each change, at the second look that finds the same. */
  async hasChanged(): Promise<boolean> {
    const seen = await this.#look();
    const isNews = seen === this.#lastSeen && seen !== this.#lastTold;
    this.#lastSeen = seen;
    if (isNews) this.#lastTold = seen;
    return isNews;
  }

  /** Whether the files are still as they were when their change was told. */
  async isStill(): Promise<boolean> {
    return (await this.#look()) === this.#lastTold;
  }

  async #look(): Promise<string> {
    try {
      return (await Promise.all((await this.#list()).map(stampOf))).join("\n");
    } catch {
      return "unreadable";
    }
  }
}

async function stampOf(file: string): Promise<string> {
  const stats = await stat(file).catch(() => undefined);
  return [file, stats?.ino, stats?.size, stats?.mtimeMs, stats?.ctimeMs].join(" ");
}
