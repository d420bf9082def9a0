const MAX_REMEMBERED = 10_000;
const MAX_LENGTH = 200;

/** A judge that answers at once for a label that it has seen. Labels repeat, and judging one is slow. */
export function remembering<Verdict>(judge: (label: string) => Verdict) {
  const known = new Map<string, { readonly verdict: Verdict }>();
  return (label: string): Verdict => {
    const remembered = known.get(label);
    if (remembered) return remembered.verdict;
    if (known.size === MAX_REMEMBERED) known.clear();
    const verdict = judge(label);
    if (label.length <= MAX_LENGTH) known.set(label, { verdict });
    return verdict;
  };
}
