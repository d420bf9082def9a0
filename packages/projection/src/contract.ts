import type { CompactOptions, Keep } from "@factgate/compact";
import type { Form } from "@factgate/parsers";
import type { Condition, JsonObject } from "@factgate/path";

/**
 * What may pass from a reply, with every default filled in and every key settled. It is plain
 * JSON, so it can be stored or sent to a place that has no YAML parser. Treat it as frozen: what
 * is compiled from it is kept for as long as it lives.
 */
export interface Contract<OwnFacts = JsonObject> extends Shape {
  readonly name: string;
  readonly title?: string;
  readonly description?: string;
  readonly schema?: string;
  readonly schemaPrefixes: readonly string[];
  /** Gives `schema` to a reply that carries no schema id and meets these. */
  readonly match?: readonly Condition[];
  /** Takes over the replies with this id that meet `match` and `matchArguments`. */
  readonly variantOf?: string;
  /** Conditions on the arguments of the call. */
  readonly matchArguments?: readonly Condition[];
  /** Applied in order, before any other path is read. */
  readonly parse?: readonly ParseRule[];
  /** When present, a reply that is only text passes as the fact `text`, masked and cut by this. */
  readonly text?: CompactTable;
  /** Masks every string that passes. */
  readonly mask?: boolean;
  /** In a conversation, what the limits cut can be read. */
  readonly more?: boolean;
  /** One for each `output`, in the order first written. */
  readonly lists: readonly List[];
  /** The summary's template. */
  readonly summary?: string;
  /** What a call to the tool must meet. Only a conversation can enforce it, even if it is empty. */
  readonly arguments?: readonly ArgumentRule[];
  /** Never present. It carries the type of the facts of a contract from `defineContract`. */
  readonly "~facts"?: OwnFacts;
}

/** A rule for all that lies below a path in the arguments of a call. */
export interface ArgumentRule {
  readonly path: string;
  /** The kinds of handle that are put back here, or `any`. */
  readonly accepts: readonly string[];
  /** A value must have been seen in one of these. */
  readonly seenIn?: readonly (string | { readonly schema: string; readonly fact: string })[];
  /** What a model is told when a call breaks this rule. */
  readonly message?: string;
}

/** Reads the text at a path as data. */
export interface ParseRule {
  readonly path: string;
  readonly form: Form;
}

/** The fields taken from one value: the reply's root, or an item of a list. */
export interface Shape {
  readonly include: readonly Include[];
  readonly lists?: readonly List[];
}

/** The two names of a fact. Each is unique in its object. */
export interface Named {
  /** Its name in `facts`. */
  readonly key: string;
  /** Its name in `display`: the label if one was written, else the key. */
  readonly label: string;
}

/** A path, or a list of paths of which the first counts whose value is neither missing nor `null`. */
export type FieldSource = string | readonly string[];

export type ValueType = "string" | "number" | "boolean" | "list" | "object" | "scalar";

/** How a number is shown. `minorUnits` is the key of a fact beside it if `isFact`, or else a currency code. */
export type ShowAs =
  "epoch_seconds" | "epoch_millis" | { readonly minorUnits: string; readonly isFact: boolean };

/** A field that passes. The key `dynamic` is built into one that has `compact` and `exclude`. */
export interface Include extends Named {
  readonly source: FieldSource;
  /** Finding nothing, or `null`, is drift. */
  readonly required?: boolean;
  /** A value of another type, but for `null`, is dropped. */
  readonly type?: ValueType;
  /** Text for a scalar, by its string form; null is `none`. Read through own keys only. */
  readonly render?: Readonly<Record<string, string>>;
  readonly showAs?: ShowAs;
  /** The kind under which the value is hidden. */
  readonly hide?: string;
  /** When present, even empty, the whole value is compacted by it. */
  readonly compact?: CompactTable;
  /** Paths inside the value that never pass. */
  readonly exclude?: readonly string[];
}

export type CompactTable = Omit<CompactOptions, "exclude">;

/** A list of rows in the facts, to which each rule appends in turn. */
export interface List extends Named {
  readonly rules: readonly ListRule[];
}

export interface ListRule extends Shape {
  readonly path: string;
  readonly where: readonly Condition[];
  /** Takes each row's key as a fact, where the path ends in `[*]`. */
  readonly keyAs?: Named;
  /** Applied before `maxItems`. */
  readonly sort?: readonly SortKey[];
  readonly maxItems?: number;
  readonly keep?: Keep;
  /** Finding no list is drift. */
  readonly required?: boolean;
}

export interface SortKey {
  /** A fact of the row. */
  readonly key: string;
  readonly isDescending: boolean;
}
