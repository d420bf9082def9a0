import { type LimitName, Reporter } from "@factgate/compact";
import type { ValueCode } from "./caveat.js";
import type { Drift, DriftCode } from "./drift.js";
import { ProjectionError } from "./errors.js";

const MAX_VALUES = 10_000_000;
const NO_PATHS: ReadonlySet<string> = new Set();

/** All that one projection learns on its way. Unlike the report, it leaves nothing off. */
export class Findings extends Reporter {
  readonly drift: Drift[] = [];
  /** The limits that cut something other than a list at the root. */
  readonly limits: LimitName[] = [];
  readonly notes: ValueCode[] = [];
  readonly #rootPaths: ReadonlySet<string>;
  #totals: Map<string, number> | undefined;
  #values = 0;
  /** Whether a hidden field's value is gone for good. */
  hasHidden = false;

  /** `rootPaths` are the facts at the root, as a report writes them. */
  constructor(rootPaths = NO_PATHS) {
    super();
    this.#rootPaths = rootPaths;
  }

  override copied(count: number): void {
    this.#values += count;
    if (this.#values <= MAX_VALUES) return;
    const message =
      "The facts are over the limit of 10 million values. Add max_items, or take less into each row.";
    throw new ProjectionError("too_large", message);
  }

  override truncated(path: string, limit: LimitName, size: number): void {
    super.truncated(path, limit, size);
    const cutsItems = limit === "max_items" || limit === "max_list_items";
    if (cutsItems && this.#rootPaths.has(path)) {
      this.#totals ??= new Map();
      this.#totals.set(path, size);
    } else {
      this.cutBy(limit);
    }
  }

  cutBy(limit: LimitName): void {
    if (!this.limits.includes(limit)) this.limits.push(limit);
  }

  noted(code: ValueCode): void {
    if (!this.notes.includes(code)) this.notes.push(code);
  }

  drifted(code: DriftCode, path: string, cause?: string): void {
    const isKnown = this.drift.some((known) => known.code === code && known.path === path);
    if (!isKnown) this.drift.push(cause === undefined ? { code, path } : { code, path, cause });
  }

  /** The length of a list at the root before it was cut, if it was. */
  totalAt(path: string): number | undefined {
    return this.#totals?.get(path);
  }

  get hasCuts(): boolean {
    return this.limits.length > 0 || this.#totals !== undefined;
  }
}
