import type { Report } from "@factgate/compact";
import type { JsonObject } from "@factgate/path";
import { isObject } from "@factgate/path/internal";
import type { Projection, Warning } from "@factgate/projection";
import { describeDrift } from "@factgate/projection/internal";
import { coloursFor, counted, plain } from "../terminal.js";

/** A projection for people: what passes, what does not, and how much smaller it is. */
export function formatPreview(
  { facts: { _compact = {}, ...facts }, summary, drift = [] }: Projection,
  warnings: readonly Warning[],
  sizeBefore: number,
): string {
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
    ...section(
      red("Drift"),
      drift.map((one) => `${one.code}: ${describeDrift(one)}`),
    ),
    ...section(
      yellow("Warnings"),
      warnings.map(({ code, message }) => `${code}: ${message}`),
    ),
    ...section("Size", [sizeLine(sizeBefore, Buffer.byteLength(JSON.stringify(facts)))]),
  ].join("\n\n");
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

function sizeLine(before: number, after: number): string {
  const saved = Math.floor(100 * (1 - after / before));
  const change = saved > 0 ? `${saved}% smaller` : "no smaller";
  return `${counted(before, "byte")} → ${counted(after, "byte")}, ${change}`;
}
