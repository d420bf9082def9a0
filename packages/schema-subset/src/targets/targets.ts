// What each provider accepts, from its documents as read in December 2026. None was tried on the
// service. Where a document is unclear the keyword is left out, and "reported" marks what was seen
// only second-hand.

/** The providers that a schema can be checked and rewritten for. */
export const TARGET_NAMES = ["openai", "anthropic", "gemini"] as const;

/** A provider whose rules take the place of the subset's. */
export type Target = (typeof TARGET_NAMES)[number];

/** The options of `checkSchema` and `toStrict`. */
export interface TargetOptions {
  readonly target?: Target | undefined;
}

/** What one provider accepts. */
export interface Provider {
  readonly name: Target;
  readonly keywords: readonly string[];
  readonly formats: readonly string[];
  readonly allowsOpenObjects: boolean;
  readonly besideRef: readonly string[];
  readonly notBesideAnyOf: readonly string[];
  /** The types that may not stand in a list of types. */
  readonly notInTypeLists: readonly string[];
  readonly allowsEnumBesideTypeList: boolean;
  readonly recursion: "any" | "through_optional" | "none";
  /** The types of the values of `enum` and `const`. */
  readonly literalTypes: readonly string[];
  readonly notInLiterals: readonly string[];
  readonly allowsEmptyLiteral: boolean;
  readonly notInPatterns: readonly PatternFeature[];
  readonly limits: Limits;
}

export type PatternFeature = "look-around" | "back-reference" | "word boundary" | "large range";

/** Counts are of the whole schema. */
interface Limits {
  readonly depth: number;
  readonly properties: number;
  readonly optionalProperties: number;
  readonly unions: number;
  readonly enumValues: number;
  /** An `enum` of more values than this may have only so many characters. */
  readonly longEnum: { readonly values: number; readonly characters: number };
  /** Of the names of properties and definitions, and the values of `enum` and `const`. */
  readonly characters: number;
  /** The highest value of `minItems`. */
  readonly minItems: number;
}

const UNPUBLISHED: Limits = {
  // Our own, since a check has to end somewhere.
  depth: 60,
  properties: Infinity,
  optionalProperties: Infinity,
  unions: Infinity,
  enumValues: Infinity,
  longEnum: { values: Infinity, characters: Infinity },
  characters: Infinity,
  minItems: Infinity,
};

const words = (text: string): string[] => text.split(" ");
const STRUCTURE = words("type properties required additionalProperties items anyOf $ref $defs");
const COMMON = [...STRUCTURE, ...words("enum format title description")];
const BOUNDS = words("minimum maximum minItems maxItems");
const FORMATS = words("date-time time date duration email hostname ipv4 ipv6 uuid");
const SCALARS = words("string number boolean null");

/** Source: the guide to structured outputs, and `lib/transform.mjs` of openai 7.79. */
const OPENAI: Provider = {
  name: "openai",
  keywords: [
    ...COMMON,
    ...BOUNDS,
    ...words("const pattern exclusiveMinimum exclusiveMaximum multipleOf"),
  ],
  formats: FORMATS,
  allowsOpenObjects: false,
  besideRef: [],
  notBesideAnyOf: [],
  notInTypeLists: [],
  allowsEnumBesideTypeList: true,
  recursion: "any",
  literalTypes: SCALARS,
  notInLiterals: ['"', "\n", "\r"], // Reported.
  allowsEmptyLiteral: true,
  notInPatterns: ["look-around"], // Reported.
  limits: {
    ...UNPUBLISHED,
    depth: 10,
    properties: 5000,
    optionalProperties: 0,
    enumValues: 1000,
    longEnum: { values: 250, characters: 15_000 },
    characters: 120_000,
  },
};

/** Source: the page on schema rules, and `transform-json-schema.mjs` of Anthropic's SDK. */
const ANTHROPIC: Provider = {
  name: "anthropic",
  keywords: [...COMMON, ...words("const pattern minItems default")],
  formats: [...FORMATS, "uri"],
  allowsOpenObjects: false,
  besideRef: words("title description"),
  notBesideAnyOf: words("type properties"),
  notInTypeLists: ["array"],
  allowsEnumBesideTypeList: false, // Reported.
  recursion: "none",
  literalTypes: SCALARS,
  notInLiterals: [],
  allowsEmptyLiteral: true,
  notInPatterns: ["look-around", "back-reference", "word boundary", "large range"],
  // The two budgets are reported, and are for all the schemas of a request.
  limits: { ...UNPUBLISHED, optionalProperties: 24, unions: 16, minItems: 1 },
};

/** Source: `responseJsonSchema` in the typings of @google/genai 3.6. */
const GEMINI: Provider = {
  name: "gemini",
  keywords: [...COMMON, ...BOUNDS, "prefixItems"],
  formats: words("date-time date time"), // Reported.
  allowsOpenObjects: true,
  besideRef: [],
  notBesideAnyOf: [],
  notInTypeLists: [],
  allowsEnumBesideTypeList: true,
  recursion: "through_optional",
  literalTypes: words("string number"),
  notInLiterals: [],
  allowsEmptyLiteral: false, // Reported.
  notInPatterns: [],
  limits: UNPUBLISHED,
};

/** The provider that the options name, if any. An unknown name throws a `TypeError`. */
export function providerOf({ target }: TargetOptions): Provider | undefined {
  if (target === undefined) return undefined;
  const provider = [OPENAI, ANTHROPIC, GEMINI].find(({ name }) => name === target);
  if (provider) return provider;
  throw new TypeError(`The target is unknown. Give one of ${TARGET_NAMES.join(", ")}.`);
}
