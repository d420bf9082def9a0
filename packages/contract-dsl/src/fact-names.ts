import { parseRowPath } from "@factgate/path/internal";
import type { Named } from "@factgate/projection";

/** The key of the report on what was cut, which no fact may take. */
export const REPORT_KEY = "_compact";

/** What a contract says about a fact's names. */
interface Naming {
  readonly source: string | readonly string[];
  readonly as?: string;
  readonly label?: string;
}

export type Namer = (fact: Naming) => Named;

/** Names the facts of one object in turn. `reserved` are the keys that the contract spells out. */
export function createNamer(reserved: readonly string[]): Namer {
  const takeKey = createPool([REPORT_KEY, ...reserved]);
  const takeLabel = createPool([]);
  return ({ source, as, label }) => {
    const key = as ?? deriveKey([source].flat()[0] ?? "$", takeKey);
    const shown = label ?? key;
    return { key, label: takeLabel([shown, `${shown} (${key})`], `${shown} (${key})`) };
  };
}

type Pool = (choices: readonly string[], stem: string) => string;

function deriveKey(source: string, take: Pool): string {
  const keys = parseRowPath(source).path.flatMap((step) => (step.kind === "key" ? [step.key] : []));
  const endings = keys.map((_, index) => keys.slice(-1 - index).join("_"));
  const last = endings[0] ?? "value";
  return take([last, ...endings], last);
}

/** Hands out each name once: the first free choice, or else the stem with a number. */
function createPool(reserved: readonly string[]): Pool {
  const taken = new Set(reserved);
  // Counting on from the last number keeps many clashes linear.
  const lastNumbers = new Map<string, number>();
  const numbered = (stem: string): string => {
    let number = lastNumbers.get(stem) ?? 2;
    while (taken.has(`${stem}_${number}`)) number++;
    lastNumbers.set(stem, number);
    return `${stem}_${number}`;
  };
  return (choices, stem) => {
    const name = choices.find((choice) => !taken.has(choice)) ?? numbered(stem);
    taken.add(name);
    return name;
  };
}
