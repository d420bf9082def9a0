import { appendStep, type Path } from "@factgate/path";
import { firstCodePoints } from "./code-points.js";
import { maskText } from "./masks.js";
import { MAX_PATH_LENGTH, reportPath } from "./report.js";

/** Keys come from replies, so what is remembered about them has to be bounded. */
const MAX_REMEMBERED = 4096;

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
  readonly #tree: Tree;
  #keys: Map<string, Place> | undefined;
  #item: Place | undefined;

  static root(at: Path, dropsKey: Tree["dropsKey"], mask: boolean): Place {
    return new Place({ dropsKey, mask, remembered: 0 }, reportPath(at), false);
  }

  private constructor(tree: Tree, path: string, isDropped: boolean) {
    this.#tree = tree;
    this.path = firstCodePoints(path, MAX_PATH_LENGTH);
    this.isDropped = isDropped;
  }

  item(): Place {
    if (this.#item) return this.#item;
    const place = new Place(this.#tree, appendStep(this.path, { kind: "each" }), false);
    if (this.#mayRemember()) this.#item = place;
    return place;
  }

  key(key: string): Place {
    return this.#keys?.get(key) ?? this.#newKey(key);
  }

  #newKey(key: string): Place {
    const shown = this.#tree.mask ? maskText(key) : key;
    const step = { kind: "key", key: firstCodePoints(shown, MAX_PATH_LENGTH) } as const;
    const isDropped = shown !== key || this.#tree.dropsKey(key);
    const place = new Place(this.#tree, appendStep(this.path, step), isDropped);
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
