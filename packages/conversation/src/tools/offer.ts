import type { ArgumentRule } from "@factgate/projection";
import { contractsOf, hasContract } from "@factgate/projection/internal";
import type { Memory } from "../memory.js";
import { loosenSchema } from "./loosen-schema.js";

/** What a model is told of a tool. */
export interface OfferedTool {
  /** The JSON Schema of its arguments. */
  readonly inputSchema: Record<string, unknown>;
  readonly description?: string | undefined;
}

export interface OfferOptions {
  /** Every string may get a handle, as where the user's own words have them. */
  readonly anywhere?: boolean;
}

/** A tool as a model has to see it to pass handles. */
export async function offer(
  { settings, handles }: Memory,
  id: string,
  tool: OfferedTool,
  { anywhere = false }: OfferOptions = {},
): Promise<OfferedTool> {
  try {
    const candidates = await settings.candidatesFor(id);
    const rules = contractsOf(candidates)
      .flatMap((contract) => contract.arguments ?? [])
      .filter(({ accepts }) => accepts.length > 0);
    const isFree = !hasContract(candidates);
    const isTrusted =
      isFree && settings.toolRules.some(({ word, fits }) => word === "trust" && fits(id));
    const mayGetAny =
      isFree && (settings.unmatched === "pass_masked" || settings.ask !== undefined);
    const inputSchema = loosenSchema(tool.inputSchema, {
      everywhere: anywhere || isTrusted || mayGetAny || handles.hasPlain,
      paths: rules.map(({ path }) => path),
    });
    const sentence = isTrusted
      ? "Takes handles such as [kind~id], but no secret."
      : sentenceOn(rules);
    const description = [tool.description, sentence].filter(Boolean).join("\n\n");
    return { ...tool, inputSchema, ...(sentence && { description }) };
  } catch {
    // One tool must not fail a whole list. As it is, it is only stricter, and a call will say what is wrong.
    return tool;
  }
}

function sentenceOn(rules: readonly ArgumentRule[]): string | undefined {
  const places = rules.map(({ path, accepts }) => {
    const kinds = accepts.includes("any") ? "any kind" : `the kind ${accepts.join(" or ")}`;
    return `of ${kinds} in ${path === "$" ? "any argument" : path}`;
  });
  return places.length > 0 ? `Takes handles ${[...new Set(places)].join(", and ")}.` : undefined;
}
