import { labelCycles } from "../../cycles.js";
import type { Provider } from "../../targets/targets.js";
import type { Notes } from "../notes.js";
import { reachedFrom, type Shape, type Use, usesOf } from "../shape.js";
import { sketchOf } from "./sketch.js";

/** Sends a value as JSON text at the places where a refused cycle turns back toward the root. */
export function cutRecursion(root: Shape, { recursion }: Provider, notes: Notes): void {
  if (recursion === "any") return;
  const counts = (use: Use) => recursion === "none" || !("isOptional" in use && use.isOptional);
  const countedUsesOf = ({ forms }: Shape) => forms.flatMap(usesOf).filter(counts);

  const shapes = reachedFrom(root);
  const labels = labelCycles(
    new Map(shapes.map((shape) => [shape, countedUsesOf(shape).map((use) => use.shape)])),
  );
  const passed = new Set<Shape>();
  const turns = shapes.flatMap((from) => {
    passed.add(from);
    return countedUsesOf(from)
      .filter(({ shape }) => passed.has(shape) && labels.get(shape) === labels.get(from))
      .map((use) => ({ use, path: from.path }));
  });

  const texts = new Map<Shape, Shape>();
  for (const { use, path } of turns) {
    const text = texts.get(use.shape) ?? asText(use.shape);
    texts.set(use.shape, text);
    use.shape = text;
    notes.lost(path, "Where the schema recurs, the value becomes JSON text.");
  }
}

function asText(shape: Shape): Shape {
  return { ...shape, forms: [{ kind: "anything", sketch: sketchOf(shape), standsFor: shape }] };
}
