import { isString, typeOf } from "../json.js";
import type { PatternFeature, Provider } from "./targets.js";

/** Each is looked for in a pattern whose escaped backslashes were taken out. */
const PATTERN_FEATURES: Record<PatternFeature, RegExp> = {
  "look-around": /\(\?<?[=!]/,
  "back-reference": /\\(?:[1-9]|k<)/,
  "word boundary": /\\[bB]/,
  // No document says what is large. We take it to start at 100.
  "large range": /\{(?:\d*,)?[1-9]\d{2,},?\d*\}/,
};

/** Why a provider would refuse a keyword with this value, or `undefined` if it takes it. */
export function refusalOf(keyword: string, value: unknown, provider: Provider): string | undefined {
  const { name, keywords, formats, limits } = provider;
  if (!keywords.includes(keyword)) return `${name} does not take ${JSON.stringify(keyword)}.`;
  if (keyword === "format" && !formats.some((format) => format === value)) {
    return `${name} takes only the formats ${formats.join(", ")}.`;
  }
  if (keyword === "minItems" && Number(value) > limits.minItems) {
    return `${name} takes no minItems above ${limits.minItems}.`;
  }
  if (keyword === "pattern" && isString(value)) return patternRefusal(value, provider);
  if (keyword === "enum" && Array.isArray(value)) return literalRefusal(value, provider);
  return keyword === "const" ? literalRefusal([value], provider) : undefined;
}

/** The characters of the strings among `values`. */
export function lengthOf(values: readonly unknown[]): number {
  return values.filter(isString).reduce((sum, text) => sum + text.length, 0);
}

function patternRefusal(pattern: string, { name, notInPatterns }: Provider): string | undefined {
  const bare = pattern.replaceAll("\\\\", "_");
  const feature = notInPatterns.find((one) => PATTERN_FEATURES[one].test(bare));
  return feature && `${name} takes no ${feature} in a pattern.`;
}

function literalRefusal(values: readonly unknown[], provider: Provider): string | undefined {
  const { name, literalTypes, notInLiterals, limits } = provider;
  if (values.some((value) => !literalTypes.includes(typeOf(value)))) {
    return `${name} takes only listed values of type ${literalTypes.join(", ")}.`;
  }
  const texts = values.filter(isString);
  if (!provider.allowsEmptyLiteral && texts.includes("")) {
    return `${name} takes no empty string as a listed value.`;
  }
  const character = notInLiterals.find((one) => texts.some((text) => text.includes(one)));
  if (character) return `${name} takes no ${JSON.stringify(character)} in a listed value.`;

  const { values: most, characters } = limits.longEnum;
  if (texts.length <= most || lengthOf(texts) <= characters) return undefined;
  return `${name} takes at most ${characters} characters in an enum of over ${most} strings.`;
}
