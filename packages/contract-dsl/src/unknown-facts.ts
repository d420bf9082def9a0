import type { Issue } from "@factgate/okf";
import { nearestKey } from "@factgate/okf/internal-portable";
import { type Path, parsePath, printPath } from "@factgate/path";
import type { Contract, List, ListRule, Named, Shape } from "@factgate/projection";
import { plainFactsOf, unknownPlaceholders } from "@factgate/projection/internal";
import { DEFAULT_OUTPUT } from "./contract-schema.js";
import type { ContractDocument } from "./parse-contract.js";

/** Each suggestion is a search among all the facts. */
const MAX_SUGGESTIONS = 20;

/** A warning for each placeholder of the summary that no reply can fill, at that placeholder. */
export function unknownFacts({ contract, source, locate }: ContractDocument): Issue[] {
  const lines = source.split(/\r\n?|\n/);
  return unknownPlaceholders(contract).map((name, index) => {
    const meant = index < MAX_SUGGESTIONS ? nearestFact(contract, parsePath(name)) : undefined;
    const advice = meant ? `Did you mean ${printPath(meant)}?` : "Use a fact's key, not its label.";
    const message = `{${name}} names no fact, so its segment never shows. ${advice}`;
    const issue = locate({ code: "unknown_fact", message, at: ["summary", "template"] });
    return { ...issue, ...positionOf(name, lines, issue.line) };
  });
}

/** A template may run over several lines. One that spells the name with escapes gives nothing. */
function positionOf(name: string, lines: readonly string[], firstLine: number) {
  for (let line = firstLine; line <= lines.length; line++) {
    const text = lines[line - 1] ?? "";
    // The next key of the root, or the end of the front matter.
    if (line > firstLine && /^[^\s#]/.test(text)) break;
    const start = Math.max(text.indexOf(`{${name}}`), text.indexOf(`{${name}|`));
    if (start !== -1) return { line, column: start + 1 };
  }
  return undefined;
}

/** A placeholder may name a fact of the default list's rows without naming that list. */
function nearestFact(contract: Contract, path: Path): Path | undefined {
  const rules = contract.lists.find(({ key }) => key === DEFAULT_OUTPUT)?.rules ?? [];
  return mendPath(path, [contract]) ?? mendPath(path, rules);
}

/** The path with each key replaced by that of the fact whose key or label is nearest. */
function mendPath([first, ...rest]: Path, shapes: readonly (Shape | ListRule)[]): Path | undefined {
  if (first?.kind !== "key") return undefined;
  const facts = shapes.flatMap(factsOf);
  const name = nearestKey(
    first.key,
    facts.flatMap(({ key, label }) => [key, label]),
  );
  const fact = facts.find(({ key, label }) => key === name || label === name);
  if (!fact) return undefined;
  const step = { kind: "key", key: fact.key } as const;
  if (!("rules" in fact)) return [step, ...rest];

  const [row, ...inner] = rest[0]?.kind === "key" ? [{ kind: "each" } as const, ...rest] : rest;
  if (!row || inner.length === 0) return [step, ...rest];
  const mended = mendPath(inner, fact.rules);
  return mended && [step, row, ...mended];
}

function factsOf(shape: Shape | ListRule): (Named | List)[] {
  return [...("path" in shape ? plainFactsOf(shape) : shape.include), ...(shape.lists ?? [])];
}
