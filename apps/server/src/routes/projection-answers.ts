// The main thread answers a small body with these, and a worker a large one.
import { projectReplies } from "@factgate/conversation";
import { type ContractSource, toPrompt } from "@factgate/projection";
import { type Rule, route } from "@factgate/routing";
import { encode as toToon } from "@toon-format/toon";
import type * as z from "zod";
import { type Tally, tallyOf } from "../tally.js";
import type {
  projectAnswer,
  projectRequest,
  routeAnswer,
  routeRequest,
} from "./projection-shapes.js";

interface Parts {
  readonly contracts: ContractSource;
  count(tally: Tally): void;
}

/** The answer of `/v1/project`. */
export async function answerProject(
  body: z.infer<typeof projectRequest>,
  { contracts, count }: Parts,
): Promise<z.infer<typeof projectAnswer>> {
  const result = await projectReplies(contracts, [body.data], body);
  count(tallyOf(result));
  if (!body.prompt) return result;
  const { format, budget } = body.prompt === true ? {} : body.prompt;
  const encode = format === "toon" ? toToon : undefined;
  return { ...result, prompt: toPrompt(result, { encode, budget }) };
}

/** The answer of `/v1/route`. */
export async function answerRoute(
  body: z.infer<typeof routeRequest>,
  { contracts, rules, count }: Parts & { readonly rules: readonly Rule[] },
): Promise<z.infer<typeof routeAnswer>> {
  const result = await projectReplies(contracts, [body.data]);
  count(tallyOf(result));
  const input = { ...result, text: body.text, allowedAliases: body.allowed_aliases };
  return { ...route(rules, input), ...result };
}
