import { brandError } from "./brand-error.js";
import type { Path, Step } from "./path.js";

/**
 * A path that does not parse. The message says what to write instead.
 *
 * @example
 * try {
 *   parsePath("a..b");
 * } catch (error) {
 *   if (error instanceof PathError) console.log(error.code, error.offset); // invalid_path 2
 * }
 */
export class PathError extends Error {
  static {
    brandError(PathError, "PathError");
  }

  override readonly name = "PathError";
  readonly code = "invalid_path";
  /** Where in the path's text the fault is, counted from 0. */
  readonly offset: number;

  constructor(message: string, offset: number) {
    super(message);
    this.offset = offset;
  }
}

interface Parsed {
  step: Step;
  end: number;
}

/** Following a path recurses, and projection looks no deeper than this anyway. */
const MAX_STEPS = 256;
const MISPLACED_CARET = "Use ^ only to start a path in a list's include, dynamic or where";
const BARE_KEY = /[^.[\]]+/y;
const BRACKET = /\[(?:(?<star>\*)|(?<index>0|-?[1-9]\d{0,14})|(?<quoted>"(?:[^"\\]|\\.)*"))?\]/sy;

/**
 * Parses `a.b[].c`, `a[-1]`, `a[*]`, `["a.b"]` or `$`, or throws a {@link PathError}.
 *
 * @example
 * parsePath("items[]"); // [{ kind: "key", key: "items" }, { kind: "each" }]
 */
export function parsePath(text: string): Path {
  if (text === "$") return [];
  if (text === "") throw new PathError("The path is empty. Write $ for the value itself.", 0);

  const steps: Step[] = [];
  for (let offset = 0; offset < text.length; ) {
    if (steps.length === MAX_STEPS) {
      throw new PathError(`A path may have at most ${MAX_STEPS} steps.`, offset);
    }
    const { step, end } = parseStep(text, offset);
    steps.push(step);
    offset = end;
  }
  return steps;
}

function parseStep(text: string, offset: number): Parsed {
  if (text[offset] === "[") return parseBracket(text, offset);
  if (text[offset] === "]") {
    throw new PathError('A ] has no [. Write a key that holds a bracket as ["a]"].', offset);
  }
  if (offset === 0) return parseKey(text, offset);
  if (text[offset] === ".") return parseKey(text, offset + 1);
  throw new PathError("A key after a bracket needs a dot, as in a[].b.", offset);
}

function parseKey(text: string, offset: number): Parsed {
  const key = matchAt(BARE_KEY, text, offset)?.[0];
  if (key === undefined) {
    throw new PathError(
      'A dot needs a key on each side. Write a key with a dot as ["a.b"].',
      offset,
    );
  }
  if (key === "$" || key === "^") {
    throw new PathError(
      `${key === "^" ? MISPLACED_CARET : "Leave out the $"}, or write ["${key}"] for a key of that name.`,
      offset,
    );
  }
  return { step: { kind: "key", key }, end: offset + key.length };
}

function parseBracket(text: string, offset: number): Parsed {
  const match = matchAt(BRACKET, text, offset);
  if (!match) {
    throw new PathError(
      'Write [] for every item, [0] or [-1] for one, [*] for every value of an object, or ["a.b"] for a key.',
      offset,
    );
  }
  const end = offset + match[0].length;
  const { star, index, quoted } = match.groups ?? {};
  if (index !== undefined) return { step: { kind: "index", index: Number(index) }, end };
  if (quoted !== undefined) return { step: { kind: "key", key: unquote(quoted, offset) }, end };
  return { step: { kind: star ? "values" : "each" }, end };
}

function unquote(quoted: string, offset: number): string {
  try {
    return JSON.parse(quoted);
  } catch {
    throw new PathError("A quoted key is a JSON string: write a backslash as \\\\.", offset);
  }
}

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}
