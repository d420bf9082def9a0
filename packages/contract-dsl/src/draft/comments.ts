import { firstCodePoints } from "@factgate/detect/internal";
import type { Outline } from "./outline.js";

const MAX_LISTED = 40;
const MAX_LISTED_LENGTH = 120;

const HEADINGS = {
  credential: "sensitive",
  personal: "sensitive",
  bulk: "bulk",
  plumbing: "API links and internals",
  data_key: "keys that look like data",
  no_room: "too many fields",
} as const;

/** The YAML comments that say what a draft leaves out. */
export function commentsOn({ omitted }: Outline, unreadSamples: number): string {
  const headings = new Set(omitted.map(({ reason }) => HEADINGS[reason]));
  const lines = [...headings].flatMap((heading) => {
    const under = omitted.filter(({ reason }) => HEADINGS[reason] === heading);
    return [`Left out (${heading}):`, ...listed([...new Set(under.map(({ path }) => path))])];
  });
  if (unreadSamples > 0) {
    lines.push(`Samples in another form, which need a contract with variant_of: ${unreadSamples}`);
  }
  return lines.map((line) => `# ${line}\n`).join("");
}

function listed(paths: readonly string[]): string[] {
  const lines = paths.slice(0, MAX_LISTED).map((path) => firstCodePoints(path, MAX_LISTED_LENGTH));
  if (paths.length > MAX_LISTED) lines.push(`and ${paths.length - MAX_LISTED} more`);
  return lines.map((line) => `  ${line}`);
}
