import { maskText } from "@factgate/detect";
import { firstCodePoints, MAX_KEY_LENGTH } from "@factgate/detect/internal";
import type { Path, Step } from "@factgate/path";
import { appendStep } from "@factgate/path/internal";
import {
  belowItem,
  belowKey,
  type Exclusions,
  excludesItems,
  isExcluded,
  namedIndexes,
} from "./exclusions.js";
import { MAX_PATH_LENGTH, reportPath } from "./report.js";

/** Keys come from replies, so what is remembered about them has to be bounded. */
const MAX_REMEMBERED = 16_384;
const MAX_POSITIONS = 256;
const NONE: readonly never[] = [];

/** What the places of one tree share. */
interface Tree {
  readonly at: Path;
  readonly dropsKey: (key: string) => boolean;
  readonly mask: boolean;
  remembered: number;
}

/**
 * A position in a value, with a list's items as one unless an exclusion tells them apart. Places
 * form a tree that grows as data is seen, so a key is judged once rather than once for every row.
 */
export class Place {
  /** Whether the key filter or an exclusion removes what is here. */
  readonly isDropped: boolean;
  /** Whether an exclusion goes on below. */
  readonly hasExclusions: boolean;
  /** Whether an exclusion expects a list here, and ends at its items. */
  readonly excludesItems: boolean;
  readonly #tree: Tree;
  readonly #parent: Place | undefined;
  readonly #key: string | undefined;
  readonly #exclusions: Exclusions;
  readonly #indexes: readonly number[];
  #path: string | undefined;
  #keys: Map<string, Place> | undefined;
  /** The keys of the last object here, in order. The next one mostly has the same. */
  #byPosition: Place[] = [];
  #item: Place | undefined;
  #namedItems: Map<string, Place> | undefined;

  static root(at: Path, exclusions: Exclusions, dropsKey: Tree["dropsKey"], mask: boolean): Place {
    return new Place({ at, dropsKey, mask, remembered: 0 }, exclusions);
  }

  private constructor(tree: Tree, exclusions: Exclusions, parent?: Place, key?: string) {
    this.#tree = tree;
    this.#parent = parent;
    this.#key = key;
    this.#exclusions = exclusions;
    this.hasExclusions = exclusions.length > 0;
    this.#indexes = this.hasExclusions ? namedIndexes(exclusions) : NONE;
    this.excludesItems = excludesItems(exclusions);
    this.isDropped = isExcluded(exclusions) || (key !== undefined && isDroppedKey(tree, key));
  }

  /** As a report writes it. It is printed on demand, since few places are ever reported. */
  get path(): string {
    this.#path ??= this.#parent
      ? firstCodePoints(appendStep(this.#parent.path, shownStep(this.#key)), MAX_PATH_LENGTH)
      : reportPath(this.#tree.at);
    return this.#path;
  }

  /** Starts afresh once the tree is full, so that old keys cannot keep new ones out for good. */
  forgetIfFull(): void {
    if (this.#tree.remembered < MAX_REMEMBERED) return;
    this.#keys = this.#item = this.#namedItems = undefined;
    this.#byPosition = [];
    this.#tree.remembered = 0;
  }

  /** In a list of unknown length, any item may be the one that is counted from the end. */
  item(index: number, length: number | undefined): Place {
    if (this.#indexes.length === 0) return this.#item ?? this.#newItem();
    const indexes = this.#indexes.filter(
      (named) => named === index || (length === undefined ? named < 0 : named === index - length),
    );
    if (indexes.length === 0) return this.#item ?? this.#newItem();
    const name = indexes.join();
    return this.#namedItems?.get(name) ?? this.#newNamedItem(name, indexes);
  }

  key(key: string, position: number): Place {
    const last = this.#byPosition[position];
    if (last !== undefined && last.#key === key) return last;
    const known = this.#keys?.get(key);
    if (known && position < MAX_POSITIONS) this.#byPosition[position] = known;
    return known ?? this.#newKey(key);
  }

  #newItem(): Place {
    const place = new Place(this.#tree, belowItem(this.#exclusions, NONE), this);
    if (this.#mayRemember()) this.#item = place;
    return place;
  }

  #newNamedItem(name: string, indexes: readonly number[]): Place {
    const place = new Place(this.#tree, belowItem(this.#exclusions, indexes), this);
    this.#namedItems ??= new Map();
    if (this.#mayRemember()) this.#namedItems.set(name, place);
    return place;
  }

  #newKey(key: string): Place {
    // The key filter drops a key of this length, so it is neither normalised nor kept.
    if (key.length > MAX_KEY_LENGTH) return new Place(this.#tree, NONE, this, key);
    const place = new Place(this.#tree, belowKey(this.#exclusions, key), this, key);
    this.#keys ??= new Map();
    if (this.#mayRemember()) this.#keys.set(key, place);
    return place;
  }

  #mayRemember(): boolean {
    return this.#tree.remembered++ < MAX_REMEMBERED;
  }
}

function isDroppedKey({ dropsKey, mask }: Tree, key: string): boolean {
  return dropsKey(key) || (mask && maskText(key) !== key);
}

/** Reports get printed, so a key from a reply is masked in them whatever the options say. */
function shownStep(key: string | undefined): Step {
  if (key === undefined) return { kind: "each" };
  return { kind: "key", key: firstCodePoints(maskText(key), MAX_PATH_LENGTH) };
}
