// What fact-names.ts and projection do, in types. A fact is a pair of its key and its type here.
import type { JsonObject, JsonValue } from "@factgate/path";

/** The facts of a contract or of a row. One whose key is not certain is left out. */
export type FactsOfKeys<Shape> = unknown extends Shape
  ? JsonObject
  : ObjectOf<
      | FieldFacts<FieldsOf<Shape>, Spelled<Shape> | "_compact", Shape>
      | ListFacts<Items<Shape, "lists">>
      | [Literal<Get<Shape, "key_as">>, string]
    >;

// The `& {}` makes an editor show the keys, and not this name.
type ObjectOf<Fact> = { [One in Extract<Fact, [string, JsonValue]> as One[0]]?: One[1] } & {};

type Get<Value, Key> = Value extends unknown
  ? Key extends keyof Value
    ? Value[Key]
    : undefined
  : never;
type Default<Value, Otherwise> = Value extends undefined ? Otherwise : Value;
type Items<Shape, Key> = Extract<Get<Shape, Key>, readonly unknown[]>[number];

/** The text if it is exactly one, and `never` for `string`, a pattern or a union. */
type Literal<Text, Whole = Text> = Text extends string
  ? [Whole, Record<never, never> extends Record<Text, true> ? false : true] extends [Text, true]
    ? Text
    : never
  : never;

/** In the order in which they take their keys. */
type FieldsOf<Shape> = [
  ...Extract<Default<Get<Shape, "include">, []>, readonly unknown[]>,
  ...(Get<Shape, "dynamic"> extends undefined ? [] : [Get<Shape, "dynamic">]),
];

type Spelled<Shape> =
  Get<FieldsOf<Shape>[number], "as"> | Output<Items<Shape, "lists">> | Get<Shape, "key_as">;

/** `Taken` is each key that another fact has, or may have. */
type FieldFacts<Fields, Taken, Shape> = [Fields] extends [[infer Field, ...infer Rest]]
  ? Get<Field, "as"> extends string
    ? [Literal<Get<Field, "as">>, ValueOf<Field>] | FieldFacts<Rest, Taken, Shape>
    :
        | [Exclude<DerivedKey<Field>, Taken>, ValueOf<Field>]
        | FieldFacts<Rest, Taken | Claim<DerivedKey<Field>, Taken>, Shape>
  : TextFact<Shape, [Fields] extends [[]] ? Taken : string>;

/** After a clash a field gets a key with a `_`, such as `buyer_id` or `id_2`. */
type Claim<Key, Taken> = [Key] extends [never]
  ? string
  : Key extends Taken
    ? Key | `${string}_${string}`
    : Key;

type DerivedKey<Field> =
  Get<Field, "as"> extends undefined
    ? LastKey<Literal<Field extends { source: infer Source } ? First<Source> : Field>>
    : never;

type First<Source> = Source extends readonly unknown[] ? Source[0] : Source;

type LastKey<Path> = Path extends "" | "$" | "^" | `${string}"${string}`
  ? never
  : Path extends `${string}.${infer Rest}`
    ? LastKey<Rest>
    : Path extends `${infer Key}[${string}`
      ? LastKey<Key>
      : Path;

type TextFact<Shape, Taken> =
  Get<Shape, "text"> extends false | undefined
    ? never
    : ["text", "text" extends Taken ? JsonValue : string];

type ListFacts<Rule, All = Rule> = Rule extends unknown
  ? [Literal<Output<Rule>>, RowsOf<All, Literal<Output<Rule>>>[]]
  : never;

type Output<Rule> = Default<Get<Rule, "output">, "results">;
type RowsOf<Rule, Key> = Rule extends unknown
  ? Key extends Output<Rule>
    ? FactsOfKeys<Rule>
    : never
  : never;

type ValueOf<Field> = Shown<Get<Field, "type">, Get<Field, "hide">, Get<Field, "compact">>;

type Shown<Type, Hide, Compact> = Hide extends string | true
  ? Type extends "list" | "scalar" | undefined
    ? Nested<string>
    : string | null
  : Type extends (Compact extends undefined ? keyof Declared : "string")
    ? Declared[Type & keyof Declared] | null
    : JsonValue;

type Nested<Value> = Value | null | Nested<Value>[];

interface Declared {
  string: string;
  number: number;
  boolean: boolean;
  list: JsonValue[];
  object: JsonObject;
  scalar: Nested<string | number | boolean>;
}
