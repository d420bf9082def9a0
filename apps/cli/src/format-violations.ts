import type { Violation } from "@factgate/schema-subset";
import { coloursFor, plain } from "./terminal.js";

export function formatViolations(
  violations: readonly Violation[],
  stream: NodeJS.WriteStream,
): string[] {
  const { bold, red } = coloursFor(stream);
  return violations.map(
    ({ path, rule, message }) => `${bold(plain(path))} ${red(rule)}\n  ${plain(message)}`,
  );
}
