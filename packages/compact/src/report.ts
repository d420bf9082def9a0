import { type Path, printPath } from "@factgate/path";
import { firstCodePoints } from "./code-points.js";
import type { ConcealText } from "./handle.js";

/** The contract key of a limit that can cut a value. */
export type LimitName =
  | "max_string_length"
  | "max_list_items"
  | "max_object_items"
  | "max_depth"
  | "max_total_length"
  | "max_items";

export type Cut = {
  path: string;
  limit: LimitName;
  /** The largest length, or number of items or keys, before the cut. */
  size: number;
};

/** What was removed or cut. Paths write list positions as `[]`, and appear in the order met. */
export type Report = {
  dropped?: string[];
  masked?: string[];
  truncated?: Cut[];
  /** Some entries were left off, because each list holds at most 20. */
  more?: true;
};

const MAX_ENTRIES = 20;
export const MAX_PATH_LENGTH = 200;

/** A path as a report writes it. */
export function reportPath(path: Path): string {
  return firstCodePoints(printPath(path), MAX_PATH_LENGTH);
}

/**
 * Collects one bounded {@link Report} from any number of compactions.
 *
 * @example
 * const reporter = new Reporter();
 * const compactUser = createCompactor({});
 * for (const user of [{ password: "x" }, { email: "y" }]) compactUser(user, reporter);
 * reporter.finish(); // { dropped: ["password", "email"] }
 */
export class Reporter {
  /** Set by a conversation, which shows handles in place of the masks' marks. */
  conceal: ConcealText | undefined;
  #dropped: string[] | undefined;
  #masked: string[] | undefined;
  #truncated: Cut[] | undefined;
  #more = false;

  dropped(path: string): void {
    this.#dropped ??= [];
    if (!this.#dropped.includes(path)) this.#add(this.#dropped, path);
  }

  masked(path: string): void {
    this.#masked ??= [];
    if (!this.#masked.includes(path)) this.#add(this.#masked, path);
  }

  truncated(path: string, limit: LimitName, size: number): void {
    this.#truncated ??= [];
    const known = this.#truncated.find((cut) => cut.path === path && cut.limit === limit);
    if (known) known.size = Math.max(known.size, size);
    else this.#add(this.#truncated, { path, limit, size });
  }

  /** Is told how many items or keys each copied list or object has. A subclass may throw to stop the work. */
  copied(_count: number): void {}

  /** The report, or `undefined` if there is nothing to say. */
  finish(): Report | undefined {
    if (!this.#dropped && !this.#masked && !this.#truncated) return undefined;
    const report: Report = {};
    if (this.#dropped) report.dropped = this.#dropped;
    if (this.#masked) report.masked = this.#masked;
    if (this.#truncated) report.truncated = this.#truncated;
    if (this.#more) report.more = true;
    return report;
  }

  #add<Entry>(entries: Entry[], entry: Entry): void {
    if (entries.length < MAX_ENTRIES) entries.push(entry);
    else this.#more = true;
  }
}
