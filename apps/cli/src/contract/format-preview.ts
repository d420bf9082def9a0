import type { Report } from "@factgate/compact";
import type { PreviewReport } from "@factgate/contract-dsl/internal";
import type { JsonObject } from "@factgate/path";
import { isObject } from "@factgate/path/internal";
import { coloursFor, counted, plain } from "../terminal.js";

/** A projection for people: what passes, what does not, and how much smaller it is. */
export function formatPreview({
  facts: { _compact = {}, ...facts },
  summary,
  drift = [],
  warnings,
  size,
}: Omit<PreviewReport, "prompt">): string {
  const { bold, green, red, yellow } = coloursFor(process.stdout);
  const section = (title: string, lines: string[]): string[] =>
    lines.length === 0
      ? []
      : [[bold(title), ...lines.map((line) => `  ${plain(line)}`)].join("\n")];
  const passed = factLines(facts);
  return [
    ...section(green("Facts"), passed.length > 0 ? passed : ["none"]),
    ...section("Summary", summary === null ? [] : [summary]),
    ...section("Removed from open data", reportLines(_compact)),
    ...section(red("Drift"), drift.map(findingLine)),
    ...section(yellow("Warnings"), warnings.map(findingLine)),
    ...section("Size", [sizeLine(size)]),
  ].join("\n\n");
}

function findingLine({ code, message, line }: PreviewReport["warnings"][number]): string {
  return `${line === undefined ? "" : `line ${line}, `}${code}: ${message}`;
}

function factLines(facts: JsonObject): string[] {
  return Object.entries(facts).flatMap(([key, value]) =>
    Array.isArray(value) && value.some(isObject)
      ? [`${key}:`, ...value.map((row) => `  - ${JSON.stringify(row)}`)]
      : [`${key}: ${JSON.stringify(value)}`],
  );
}

function reportLines({ dropped = [], masked = [], truncated = [], more }: Report): string[] {
  return [
    ...dropped.map((path) => `dropped  ${path}`),
    ...masked.map((path) => `masked   ${path}`),
    ...truncated.map(({ path, limit, size }) => `cut      ${path} (${limit}, from ${size})`),
    ...(more ? ["and more"] : []),
  ];
}

function sizeLine({ reply, prompt }: PreviewReport["size"]): string {
  if (reply === undefined) return `${counted(prompt, "byte")} in the prompt`;
  const saved = Math.floor(100 * (1 - prompt / reply));
  const change = saved > 0 ? `${saved}% smaller` : "no smaller";
  return `${counted(reply, "byte")} → ${counted(prompt, "byte")} in the prompt, ${change}`;
}
