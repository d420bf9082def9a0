// Whether one handle may stand where a model wrote it.
import { SECRET } from "@factgate/detect/internal";
import type { Violation } from "@factgate/path/internal";
import type { ArgumentRule } from "@factgate/projection";
import type { Handle } from "../handles/handle.js";
import type { HandleTable } from "../handles/handle-table.js";
import type { Doubt } from "../policy/ask.js";
import type { Placement } from "../put-back/put-back.js";
import { givenAs, isPlain, isSecret } from "./plain-handles.js";

/** The tool to which a call would take a value. */
export interface Destination {
  readonly id: string;
  readonly server: string;
  readonly hasContract: boolean;
  readonly isTrusted: boolean;
}

/** `free`: it counts as plain text. `allowed`: a contract or a default lets it go there. */
export type Leave =
  "free" | "allowed" | { readonly refusal: Violation } | { readonly doubt: Doubt };

export function judgeHandle(
  placement: Placement,
  rules: readonly ArgumentRule[],
  to: Destination,
  table: HandleTable,
): Leave {
  const { handle, pointer, file } = placement;
  if (isPlain(handle, table)) return "free";
  const secret = isSecret(handle, table);
  const isGiven = givenAs(handle, table) !== undefined;
  if (isGiven && file !== undefined) return "free";
  const kinds = secret ? [SECRET] : table.withValue(handle.value).map(({ kind }) => kind);
  const accepted = new Set(rules.flatMap(({ accepts }) => accepts));
  if (["any", ...(secret ? [] : [handle.kind]), ...kinds].some((kind) => accepted.has(kind)))
    return "allowed";
  if (!to.hasContract && goesByDefault(placement, to, secret)) return "allowed";

  const violation = { path: pointer, rule: "handle_not_allowed" };
  const isFinal = !isGiven && (to.hasContract || handle.madeBy !== "pattern");
  if (isFinal) {
    const own = rules.findLast(({ message }) => message !== undefined)?.message;
    const message =
      own ?? `A handle of the kind ${handle.kind} is not accepted here. ${hintOn(to, secret)}`;
    return { refusal: { ...violation, message } };
  }
  const message = `${secret ? SECRET_RULE : `This ${handle.kind} may go only to the server that gave it.`} ${hintOn(to, secret)}`;
  return {
    doubt: { reason: reasonFor(placement, to, secret), violation: { ...violation, message } },
  };
}

const SECRET_RULE = "A secret may only be written back to the file that it was read from.";

function goesByDefault(
  { handle, isOwnFile }: Placement,
  to: Destination,
  secret: boolean,
): boolean {
  if (secret) return handle.madeBy === "pattern" && isOwnFile;
  return (
    to.isTrusted || (handle.madeBy === "pattern" && serversOf(handle, true).includes(to.server))
  );
}

/** With `onlyOpen`, those whose replies passed whole. */
export function serversOf({ sources }: Handle, onlyOpen = false): string[] {
  return sources.flatMap((one) =>
    one.from === "tool" && (one.isOpen || !onlyOpen) ? one.server : [],
  );
}

/** What the user could change, since a model often cannot do without the value. */
function hintOn({ id, hasContract }: Destination, secret: boolean): string {
  if (hasContract) return `Only the user can allow it, with \`accepts\` in the contract for ${id}.`;
  if (secret)
    return `Only the user can allow more, with \`accepts: secret\` in a contract for ${id}.`;
  return `Only the user can allow more, with the line \`${id}: trust\` under \`tools\` in the policy.`;
}

function reasonFor({ handle, pointer }: Placement, to: Destination, secret: boolean): string {
  const latest = handle.sources.at(-1);
  const from = latest?.from === "tool" ? ` from ${latest.tool}` : "";
  const what = secret ? "A secret" : `A hidden ${handle.kind}`;
  return `${what}${from} would go to ${to.id}, at ${pointer}.`;
}
