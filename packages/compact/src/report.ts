import { firstCodePoints } from "@factgate/detect/internal";
import { type Path, printPath } from "@factgate/path";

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
const MAX_EXPECTED = 40;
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
  #dropped: string[] | undefined;
  #masked: string[] | undefined;
  /** In the order met. One that is only expected has no size yet. */
  #cuts: (Omit<Cut, "size"> & { size?: number })[] | undefined;
  #more = false;
  #expectsCut = false;

  dropped(path: string): void {
    this.#dropped ??= [];
    if (!this.#dropped.includes(path)) this.#add(this.#dropped, path);
  }

  masked(path: string): void {
    this.#masked ??= [];
    if (!this.#masked.includes(path)) this.#add(this.#masked, path);
  }

  truncated(path: string, limit: LimitName, size: number): void {
    const cut = this.#cutAt(path, limit, MAX_EXPECTED + MAX_ENTRIES + 1);
    if (cut) cut.size = Math.max(cut.size ?? 0, size);
  }

  /** Holds a place in the order of cuts, for one that can be decided only after masking. */
  mayTruncate(path: string, limit: LimitName): void {
    this.#expectsCut = true;
    this.#cutAt(path, limit, MAX_EXPECTED);
  }

  /** Whether {@link mayTruncate} was called. */
  get expectsCut(): boolean {
    return this.#expectsCut;
  }

  /** Is told how many items or keys each copied list or object has. A subclass may throw to stop the work. */
  copied(_count: number): void {}

  /** The report, or `undefined` if there is nothing to say. */
  finish(): Report | undefined {
    const cuts = this.#cuts?.filter((cut): cut is Cut => cut.size !== undefined) ?? [];
    if (!this.#dropped && !this.#masked && cuts.length === 0) return undefined;
    const report: Report = {};
    if (this.#dropped) report.dropped = this.#dropped;
    if (this.#masked) report.masked = this.#masked;
    if (cuts.length > 0) report.truncated = cuts.slice(0, MAX_ENTRIES);
    if (this.#more || cuts.length > MAX_ENTRIES) report.more = true;
    return report;
  }

  #cutAt(path: string, limit: LimitName, most: number) {
    this.#cuts ??= [];
    const known = this.#cuts.find((cut) => cut.path === path && cut.limit === limit);
    if (known || this.#cuts.length >= most) return known;
    return this.#cuts[this.#cuts.push({ path, limit }) - 1];
  }

  #add(entries: string[], entry: string): void {
    if (entries.length < MAX_ENTRIES) entries.push(entry);
    else this.#more = true;
  }
}
