import { getOwn, isObject } from "@factgate/path/internal";
import { hasContract } from "@factgate/projection/internal";
import type { ActivePolicy } from "./policy.js";
import type { Message } from "./rpc.js";
import { type Treatment, treatmentOf } from "./treatment.js";

/** One page of `tools/list`, as the policy offers it. */
export async function filterTools(
  reply: Message,
  params: unknown,
  policy: ActivePolicy,
): Promise<Message> {
  const { result } = reply;
  if (!isObject(result) || !Array.isArray(result.tools)) return reply;
  const treated = await Promise.all(
    result.tools
      .filter(isNamed)
      .map(async (tool) => ({ tool, ...(await treatmentOf(tool.name, policy)) })),
  );
  if (getOwn(params, "cursor") === undefined) policy.listing = { mayHaveContract: false };
  warnOfPage(treated, typeof result.nextCursor !== "string", policy);

  const tools = treated.flatMap(({ tool, action }) => {
    // A rebuilt result no longer fits `outputSchema`, and `execution` offers the tool as a task.
    const { outputSchema, execution, ...rest } = tool;
    return action === "hide" ? [] : [action === "pass" ? tool : rest];
  });
  return { ...reply, result: { ...result, tools } };
}

function isNamed(tool: unknown): tool is Message & { name: string } {
  return typeof getOwn(tool, "name") === "string";
}

function warnOfPage(page: readonly Treatment[], isLast: boolean, policy: ActivePolicy): void {
  const { listing, warn } = policy;
  const unknown = page.find(({ candidates }) => candidates.couldNotAsk);
  if (unknown) {
    warn?.(
      `The contracts of some tools, such as ${unknown.schema}, could not be fetched. They cannot be called until then.`,
    );
  }
  listing.firstSchema ??= page[0]?.schema;
  if (unknown || page.some(({ candidates }) => hasContract(candidates))) {
    listing.mayHaveContract = true;
  }
  if (isLast && !listing.mayHaveContract && listing.firstSchema !== undefined) {
    warn?.(
      `None of the listed tools has a contract. One would need "schema: ${listing.firstSchema}".`,
    );
  }
}
