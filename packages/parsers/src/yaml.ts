import type { JsonObject, JsonValue } from "@factgate/path";
import { isObject, numberOf, setOwn } from "@factgate/path/internal";
import {
  Composer,
  type CST,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  Parser,
  type Scalar,
  type YAMLMap,
} from "yaml";
import { unfence } from "./fences.js";
import { isSound, MAX_DEPTH, TOO_DEEP } from "./limits.js";
import { splitLines } from "./lines.js";
import { Unreadable } from "./unreadable.js";
import { yamlLimitPassedBy } from "./yaml-limit.js";

/** The library's check for repeated keys is quadratic, so `objectOf` makes it. */
const OPTIONS = { schema: "core", stringKeys: true, resolveKnownTags: false, uniqueKeys: false };
/** Aliases may repeat this many characters for each one of the text. */
const MAX_EXPANSION = 50;
const MAX_REPEATED_CHARACTERS = 4 * 1024 * 1024;
const BROKEN =
  "Its indentation, quotes or brackets are not valid YAML, which allows no tabs to indent.";

interface Aliases {
  readonly anchors: Map<string, JsonValue>;
  charactersLeft: number;
}

/** The object or list of a document, or a list of those of several. */
export function readYaml(text: string): JsonValue | undefined {
  if (yamlLimitPassedBy(text)) return undefined;
  const values = documentsIn(splitLines(unfence(text, ["yaml", "yml"])).join("\n"));
  if (!values.every((value) => typeof value === "object")) return undefined;
  return values.length > 1 ? values : values[0];
}

function documentsIn(text: string): JsonValue[] {
  const charactersLeft = Math.min(text.length * MAX_EXPANSION, MAX_REPEATED_CHARACTERS);
  const aliases: Aliases = { anchors: new Map(), charactersLeft };
  const values: JsonValue[] = [];
  for (const document of createComposer().compose(tokensOf(text))) {
    if (document.errors.length > 0) throw new Unreadable(BROKEN);
    aliases.anchors.clear();
    const value = convert(document.contents, aliases);
    // A closing `---` starts an empty document.
    if (value !== null) values.push(value);
  }
  return values;
}

/** The library would keep an `Error` for every fault and warning, and a text may have a million. */
function createComposer(): Composer {
  const composer = new Composer(OPTIONS);
  Reflect.set(
    composer,
    "onError",
    (_at: unknown, _code: string, _text: string, isWarning = false) => {
      if (!isWarning) throw new Unreadable(BROKEN);
    },
  );
  return composer;
}

/** The library recurses without a bound, so depth is watched while it parses. */
function* tokensOf(text: string): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      if (token.type === "error") throw new Unreadable(BROKEN);
      yield token;
    }
    // The document and a scalar are on the stack too.
    if (parser.stack.length > MAX_DEPTH + 2) throw new Unreadable(TOO_DEEP);
  }
  yield* parser.end();
}

function convert(node: unknown, aliases: Aliases): JsonValue {
  if (isAlias(node)) return copyOf(node.source, aliases);
  if (!isNode(node) || !node.anchor) return contentOf(node, aliases);
  // An anchor is unknown inside its own value, which rules out cycles.
  aliases.anchors.delete(node.anchor);
  const value = contentOf(node, aliases);
  if (!aliases.anchors.has(node.anchor)) aliases.anchors.set(node.anchor, value);
  return value;
}

function contentOf(node: unknown, aliases: Aliases): JsonValue {
  if (isMap(node)) return objectOf(node, aliases);
  if (isSeq(node)) return node.items.map((item) => convert(item, aliases));
  return isScalar(node) ? scalarOf(node) : null;
}

function copyOf(anchor: string, aliases: Aliases): JsonValue {
  const value = aliases.anchors.get(anchor);
  if (!isSound(value)) throw new Unreadable("An alias has no anchor before it.");
  const json = JSON.stringify(value);
  aliases.charactersLeft -= json.length;
  if (aliases.charactersLeft < 0) throw new Unreadable("Its aliases repeat too much.");
  return JSON.parse(json);
}

/** `01234` and `0x10` mean different things to different readers, so they stay as written. So does a phone number's `+`. */
function scalarOf({ value, source = "" }: Scalar): JsonValue {
  if (typeof value === "number")
    return source.startsWith("+") ? source : (numberOf(source) ?? source);
  return typeof value === "string" || typeof value === "boolean" ? value : null;
}

function objectOf(map: YAMLMap, aliases: Aliases): JsonObject {
  const object: JsonObject = {};
  const seen = new Set<string>();
  for (const { key, value } of map.items) {
    if (!isScalar(key)) throw new Unreadable();
    const name = key.source ?? "";
    if (seen.has(name)) throw new Unreadable("An object has the same key twice.");
    seen.add(name);
    const converted = convert(value, aliases);
    if (name === "<<" && key.type === "PLAIN") merge(object, converted);
    else setOwn(object, name, converted);
  }
  return object;
}

function merge(object: JsonObject, sources: JsonValue): void {
  for (const source of Array.isArray(sources) ? sources : [sources]) {
    if (!isObject(source)) throw new Unreadable();
    for (const [name, value] of Object.entries(source)) {
      if (!Object.hasOwn(object, name)) setOwn(object, name, value);
    }
  }
}
