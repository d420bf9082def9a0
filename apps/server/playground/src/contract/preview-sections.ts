import { listSection, prettyJson, resultSection } from "../result/result-section.js";
import { figure } from "../shell/wording.js";
import type { Preview } from "./preview.js";

export function describeSize({ reply, prompt }: Preview["size"]): string {
  const seen = `The model sees ${figure(prompt)} bytes`;
  if (reply === undefined) return `${seen}.`;
  const saved = Math.floor(100 * (1 - prompt / reply));
  const gain = saved > 0 ? `${saved}% smaller` : "no smaller";
  return `${seen} in place of ${figure(reply)}: ${gain}.`;
}

export function previewSections(preview: Preview): HTMLElement[] {
  const { _compact, ...facts } = preview.facts;
  const json = (title: string, name: string, value: unknown) =>
    resultSection({ title, name, fileName: `${name}.json`, text: prettyJson(value) });
  return [
    resultSection({
      title: "What the model sees",
      name: "prompt",
      fileName: "prompt.txt",
      text: `${preview.prompt}\n`,
    }),
    ...summarySection(preview.summary),
    json("Display: the facts under their labels", "display", preview.display),
    json("Facts: what your code gets", "facts", facts),
    ...removalsSection(_compact),
  ];
}

function summarySection(text: string | null): HTMLElement[] {
  if (text === null) return [];
  return [resultSection({ title: "Summary", name: "summary", fileName: "summary.txt", text })];
}

function removalsSection(report: Preview["facts"]["_compact"] = {}): HTMLElement[] {
  const { dropped = [], masked = [], truncated = [], more } = report;
  const removals = [
    ...dropped.map((path) => [path, "was dropped"] as const),
    ...masked.map((path) => [path, "was masked"] as const),
    ...truncated.map(
      ({ path, limit, size }) => [path, `was cut from ${size} by ${limit}`] as const,
    ),
    ...(more ? [["…", "and more"] as const] : []),
  ];
  if (removals.length === 0) return [];
  return [listSection({ title: "Dropped, masked or cut", name: "removals", items: removals })];
}
