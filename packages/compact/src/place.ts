import type { Path } from "@factgate/path";
import { appendStep } from "@factgate/path/internal";
import { firstCodePoints } from "./code-points.js";
import { maskText } from "./masks.js";
import { MAX_PATH_LENGTH, reportPath } from "./report.js";

/** Keys come from replies, so what is remembered about them has to be bounded. */
const MAX_REMEMBERED = 16_384;
const MAX_POSITIONS = 256;

/** What the places of one tree share. */
interface Tree {
  readonly dropsKey: (key: string) => boolean;
  readonly mask: boolean;
  remembered: number;
}

/**
 * A position in a value, with all of a list's items as one. Places form a tree that grows as data
 * is seen, so a path is printed and a key is judged once rather than once for every row.
 */
export class Place {
  /** As a report writes it. */
  readonly path: string;
  /** Whether the key that leads here is dropped. */
  readonly isDropped: boolean;
  readonly #key: string | undefined;
  readonly #tree: Tree;
  #keys: Map<string, Place> | undefined;
  /** The keys of the last object here, in order. The next one mostly has the same. */
  #byPosition: Place[] = [];
  #item: Place | undefined;

  static root(at: Path, dropsKey: Tree["dropsKey"], mask: boolean): Place {
    return new Place({ dropsKey, mask, remembered: 0 }, reportPath(at));
  }

  private constructor(tree: Tree, path: string, key?: string, isDropped = false) {
    this.#tree = tree;
    this.#key = key;
    this.path = firstCodePoints(path, MAX_PATH_LENGTH);
    this.isDropped = isDropped;
  }

  /** Starts afresh once the tree is full, so that old keys cannot keep new ones out for good. */
  forgetIfFull(): void {
    if (this.#tree.remembered < MAX_REMEMBERED) return;
    [this.#keys, this.#byPosition, this.#item] = [undefined, [], undefined];
    this.#tree.remembered = 0;
  }

  item(): Place {
    if (this.#item) return this.#item;
    const place = new Place(this.#tree, appendStep(this.path, { kind: "each" }));
    if (this.#mayRemember()) this.#item = place;
    return place;
  }

  key(key: string, position: number): Place {
    const last = this.#byPosition[position];
    if (last !== undefined && last.#key === key) return last;
    const known = this.#keys?.get(key);
    if (known && position < MAX_POSITIONS) this.#byPosition[position] = known;
    return known ?? this.#newKey(key);
  }

  #newKey(key: string): Place {
    const shown = this.#tree.mask ? maskText(key) : key;
    const step = { kind: "key", key: firstCodePoints(shown, MAX_PATH_LENGTH) } as const;
    const isDropped = shown !== key || this.#tree.dropsKey(key);
    const place = new Place(this.#tree, appendStep(this.path, step), key, isDropped);
    if (key.length <= MAX_PATH_LENGTH && this.#mayRemember()) {
      this.#keys ??= new Map();
      this.#keys.set(key, place);
    }
    return place;
  }

  #mayRemember(): boolean {
    return this.#tree.remembered++ < MAX_REMEMBERED;
  }
}
