// The front matter as a type, for editors. A test holds its keys to those of contract.schema.json.
import type { Keep } from "@factgate/compact";
import type { Form } from "@factgate/parsers";
import type { ValueType } from "@factgate/projection";

type OneOrList<Item> = Item | readonly Item[];
type ByKey<Value> = { readonly [key: string]: Value };
type Scalar = string | number | boolean | null;
type Conditions = ByKey<OneOrList<Scalar> | Operators>;

interface Operators {
  eq?: Scalar;
  ne?: Scalar;
  in?: readonly Scalar[];
  gt?: number | string;
  gte?: number | string;
  lt?: number | string;
  lte?: number | string;
  contains?: Scalar;
  exists?: boolean;
  some?: Conditions;
}

interface CompactKeys {
  drop_keys?: readonly string[];
  drop_key_fragments?: readonly string[];
  max_string_length?: number;
  max_list_items?: number;
  max_object_items?: number;
  max_depth?: number;
  max_total_length?: number;
  mask?: boolean;
  keep?: Keep;
}

interface FieldKeys {
  source: OneOrList<string>;
  as?: string;
  label?: string;
  required?: boolean;
  compact?: CompactKeys;
}

interface IncludeKeys extends FieldKeys {
  type?: ValueType;
  render?: ByKey<string | null>;
  show_as?: "epoch_seconds" | "epoch_millis" | { minor_units: string };
  hide?: boolean | string;
}

interface ShapeKeys {
  include?: readonly (string | IncludeKeys)[];
  dynamic?: FieldKeys & { exclude?: readonly string[] };
  lists?: readonly ListKeys[];
}

interface ListKeys extends ShapeKeys {
  path: string;
  output?: string;
  label?: string;
  where?: Conditions;
  key_as?: string;
  sort?: OneOrList<string>;
  max_items?: number;
  keep?: Keep;
  required?: boolean;
}

interface ArgumentKeys {
  accepts?: OneOrList<string>;
  seen_in?: OneOrList<string | { schema: string; fact: string }>;
  message?: string;
}

/** The keys of a contract file's front matter. */
export interface ContractKeys extends ShapeKeys {
  type?: "contract";
  schema?: string;
  schema_prefixes?: OneOrList<string>;
  variant_of?: string;
  match?: Conditions;
  match_arguments?: Conditions;
  parse?: Form | ByKey<Form>;
  text?: boolean | CompactKeys;
  mask?: boolean;
  more?: boolean;
  summary?: { template?: string };
  arguments?: ByKey<ArgumentKeys | null>;
  title?: string;
  description?: string;
  generated?: { by?: string; at?: string };
  timestamp?: string;
  resource?: unknown;
  tags?: unknown;
  verified?: unknown;
  status?: unknown;
  stale_after?: unknown;
  sources?: unknown;
  usage_window?: unknown;
  [extension: `x-${string}`]: unknown;
}

/** Makes each key that `Allowed` lacks a `never`, since an inferred type may have extra keys. */
export type OnlyKnown<Given, Allowed> = unknown extends Allowed
  ? unknown
  : Given extends readonly unknown[]
    ? KnownItems<Given, At<Allowed, number>>
    : Given extends object
      ? { [Key in keyof Given]: KnownOrNever<Given[Key], At<Allowed, Key>> }
      : unknown;

/** A list with a spread in it fits no intersection of tuples, and is checked only when it runs. */
type KnownItems<Given extends readonly unknown[], Allowed> = number extends Given["length"]
  ? unknown
  : { [Index in keyof Given]: OnlyKnown<Given[Index], Allowed> };

type KnownOrNever<Given, Allowed> = [Allowed] extends [never] ? never : OnlyKnown<Given, Allowed>;

type At<Value, Key> = Value extends object ? (Key extends keyof Value ? Value[Key] : never) : never;
