import { contractsOf, hasContract } from "@factgate/projection/internal";
import type { Settings } from "../options.js";
import { loosenSchema } from "./loosen-schema.js";

/** What a model is told of a tool. */
export interface OfferedTool {
  /** The JSON Schema of its arguments. */
  readonly inputSchema: Record<string, unknown>;
}

/** A tool as a model has to see it to pass handles. */
export async function offer(
  settings: Settings,
  id: string,
  tool: OfferedTool,
): Promise<OfferedTool> {
  try {
    const candidates = await settings.candidatesFor(id);
    const rules = contractsOf(candidates).flatMap((contract) => contract.arguments ?? []);
    const getsHandles = settings.isTrusted(id) || settings.unmatched === "pass_masked";
    const inputSchema = loosenSchema(tool.inputSchema, {
      everywhere: !hasContract(candidates) && getsHandles,
      paths: rules.filter(({ accepts }) => accepts.length > 0).map(({ path }) => path),
    });
    return { ...tool, inputSchema };
  } catch {
    // One tool must not fail a whole list. As it is, it is only stricter, and a call will say what is wrong.
    return tool;
  }
}
