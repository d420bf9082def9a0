// Which tools must not be called at all, whatever their arguments.
import type { Contract } from "@factgate/projection";
import { indexContracts } from "@factgate/projection/internal";
import type { Settings } from "../options.js";
import { misspeltFor } from "./misspelt.js";
import { nearlyNames, respells } from "./misspelt-tool.js";

export interface ReviewedTool {
  readonly id: string;
  /** The JSON Schema of its arguments. */
  readonly inputSchema?: unknown;
}

/** Why a tool must not be offered. */
export interface Withheld {
  readonly id: string;
  readonly rule: "denied" | "misspelt_rule";
  readonly message: string;
}

export const DENIED = "The policy does not allow this call.";

export function review(settings: Settings, tools: readonly ReviewedTool[]): Withheld[] {
  const index = indexContracts(settings.listContracts());
  const ids = tools.map(({ id }) => id);
  const idle = guardsOf(settings).filter(({ fits }) => !ids.some(fits));
  return tools.flatMap(({ id, inputSchema }): Withheld[] => {
    if (isAlwaysDenied(settings, id)) return [{ id, rule: "denied", message: DENIED }];
    const contracts = [index.select(id) ?? [], index.variantsOf(id)].flat();
    const message =
      misspeltArgument(settings, id, contracts, inputSchema) ??
      misspeltName(idle, id, contracts, nearlyNames);
    return message === undefined ? [] : [{ id, rule: "misspelt_rule", message }];
  });
}

/** For one tool, when the others are not known. Only another spelling of its very name counts then. */
export function slipFor(
  settings: Settings,
  { id, inputSchema }: ReviewedTool,
  contracts: readonly Contract[],
): string | undefined {
  const guards = guardsOf(settings);
  const isGuarded = guards.some(({ fits }) => fits(id));
  return (
    misspeltArgument(settings, id, contracts, inputSchema) ??
    (isGuarded ? undefined : misspeltName(guards, id, contracts, respells))
  );
}

function isAlwaysDenied({ toolRules }: Settings, id: string): boolean {
  return toolRules.some(
    (one) => one.word === "deny" && one.conditions.length === 0 && one.fits(id),
  );
}

interface Guard {
  readonly name: string;
  readonly isContract: boolean;
  readonly fits: (toolId: string) => boolean;
}

/** The contracts and the rules of the policy that stop calls. */
function guardsOf({ listContracts, toolRules }: Settings): Guard[] {
  const ofContracts = listContracts().flatMap(
    ({ arguments: rules, variantOf, schema }): Guard[] => {
      const name = variantOf ?? schema;
      return rules && name ? [{ name, isContract: true, fits: (id) => id === name }] : [];
    },
  );
  const ofPolicy = toolRules
    .filter(({ word }) => word !== "trust")
    .map(({ pattern, fits }) => ({ name: pattern, isContract: false, fits }));
  return [...ofContracts, ...ofPolicy];
}

function misspeltName(
  guards: readonly Guard[],
  id: string,
  contracts: readonly Contract[],
  isSlip: (name: string, id: string) => boolean,
): string | undefined {
  const hasRules = contracts.some((contract) => contract.arguments);
  const guard = guards.find(
    ({ name, isContract }) => isSlip(name, id) && !(isContract && hasRules),
  );
  const what = guard?.isContract ? "The contract for" : "The policy's rule for";
  return guard && `${what} ${guard.name} fits no tool, and would not guard ${id}. Mend its name.`;
}

function misspeltArgument(
  { toolRules }: Settings,
  id: string,
  contracts: readonly Contract[],
  inputSchema: unknown,
): string | undefined {
  if (inputSchema === undefined) return undefined;
  const conditions = toolRules.filter(({ fits }) => fits(id)).flatMap((rule) => rule.conditions);
  const rules = contracts.flatMap((contract) => contract.arguments ?? []);
  const paths = [...rules, ...conditions].map(({ path }) => path);
  for (const path of paths) {
    const slip = misspeltFor(inputSchema, path);
    if (!slip || paths.includes(path.replace(slip.written, () => slip.real))) continue;
    return `A rule for ${id} names the argument ${slip.written}, but the tool declares ${slip.real}. Mend the rule.`;
  }
  return undefined;
}
