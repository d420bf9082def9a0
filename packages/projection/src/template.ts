import { type Path, PathError, parsePath } from "@factgate/path";

/** A summary template that does not parse. The message says what to write instead. */
export class TemplateError extends Error {
  override readonly name = "TemplateError";
  readonly code = "invalid_template";
}

const TOTALS = ["sum", "min", "max", "tally"] as const;
export type Total = (typeof TOTALS)[number];

export interface Placeholder {
  /** The path as written. */
  readonly name: string;
  readonly path: Path;
  readonly isCount: boolean;
  /** What is worked out from all the values at the path. */
  readonly total?: Total;
}

/** A part of a summary that is kept or left out whole. */
export interface Segment {
  /** What stood before it in the template. */
  readonly separator: string;
  readonly parts: (string | Placeholder)[];
}

const QUOTED_KEY = String.raw`\["(?:[^"\\]|\\.)*"\]`;
const PLACEHOLDER = String.raw`\{(?<name>(?:${QUOTED_KEY}|\[(?!")|[^{}[|])*)(?:\|(?<filter>[^{}]*))?\}`;
// The look-behind lets a run of spaces be tried from its start only, which keeps the scan linear.
const SEPARATOR = "(?<separator>(?:(?<! ) +)?— *| - |, )";
const TOKEN = new RegExp(String.raw`(?<brace>\{\{|\}\})|${PLACEHOLDER}|${SEPARATOR}|[^]`, "g");

/** Splits a summary template into segments, or throws a {@link TemplateError}. */
export function parseTemplate(template: string): Segment[] {
  let current: Segment = { separator: "", parts: [] };
  const segments = [current];
  for (const { 0: text, groups = {} } of template.matchAll(TOKEN)) {
    if (groups.separator !== undefined) {
      current = { separator: text, parts: [] };
      segments.push(current);
    } else if (groups.name !== undefined) {
      current.parts.push(parsePlaceholder(groups.name.trim(), groups.filter?.trim()));
    } else if (text === "{" || text === "}") {
      throw new TemplateError(
        `A ${text} has no partner. For the brace itself, write ${text}${text}.`,
      );
    } else {
      appendText(current, text.charAt(0));
    }
  }
  return segments;
}

export function placeholdersOf(segments: readonly Segment[]): Placeholder[] {
  return segments.flatMap(({ parts }) => parts.filter((part) => typeof part !== "string"));
}

function appendText({ parts }: Segment, text: string): void {
  const last = parts.at(-1);
  if (typeof last === "string") parts[parts.length - 1] = last + text;
  else parts.push(text);
}

function parsePlaceholder(name: string, filter: string | undefined): Placeholder {
  const total = TOTALS.find((known) => known === filter);
  if (filter !== undefined && filter !== "count" && !total) {
    throw new TemplateError("A filter is count, sum, min, max or tally, as in {rows[].n|sum}.");
  }
  if (name === "") throw new TemplateError("A placeholder is empty. Name a fact, as in {status}.");
  try {
    return { name, path: parsePath(name), isCount: filter === "count", ...(total && { total }) };
  } catch (error) {
    if (!(error instanceof PathError)) throw error;
    throw new TemplateError(`A placeholder does not hold a path. ${error.message}`);
  }
}
