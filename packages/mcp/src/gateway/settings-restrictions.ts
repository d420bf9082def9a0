import type { ToolRestriction } from "./server-entry.js";
import type { WrittenEntry } from "./settings-schema.js";
import { type Place, type SettingsDocument, SettingsError } from "./settings-syntax.js";

/** What a file forbids outside the entries of its servers, as Gemini CLI and Claude Code can. */
export interface FileRestrictions {
  readonly allowsServer: (server: string) => boolean;
  readonly excludedTools: readonly string[];
}

const ALLOWED_SERVERS: Place[] = [["mcp", "allowed"], ["allowMCPServers"]];
const EXCLUDED_SERVERS: Place[] = [
  ["mcp", "excluded"],
  ["excludeMCPServers"],
  ["disabledMcpjsonServers"],
];
const EXCLUDED_TOOLS: Place[] = [["tools", "exclude"], ["excludeTools"]];

/** Codex's modes in which the user is asked no more often than for any other tool. */
const USUAL_APPROVAL: readonly unknown[] = [undefined, "auto", "approve"];

export function fileRestrictionsOf(document: SettingsDocument): FileRestrictions {
  const allowed = listsAt(document, ALLOWED_SERVERS);
  const excluded = listsAt(document, EXCLUDED_SERVERS).flat();
  return {
    allowsServer: (name) =>
      !excluded.includes(name) && allowed.every((list) => list.includes(name)),
    excludedTools: listsAt(document, EXCLUDED_TOOLS).flat(),
  };
}

function listsAt({ valueAt, locate }: SettingsDocument, places: Place[]): string[][] {
  return places.flatMap((place) => {
    const list = valueAt(place);
    if (list === undefined) return [];
    if (Array.isArray(list) && list.every((name) => typeof name === "string")) return [list];
    throw new SettingsError(`${locate(place)}: ${place.join(".")} must be a list of names.`);
  });
}

/** Where several lists are given, a tool must pass them all. */
export function restrictionOf(
  server: string,
  entry: WrittenEntry,
  { excludedTools }: FileRestrictions,
): ToolRestriction | undefined {
  const { includeTools, enabled_tools, tools } = entry;
  const [first, ...others] = [
    // Gemini CLI also takes `name(…)`.
    includeTools?.map((tool) => tool.replace(/\(.*/s, "")),
    enabled_tools,
    Array.isArray(tools) && !tools.includes("*") ? tools : undefined,
  ].filter((list) => list !== undefined);
  const only = first?.filter((tool) => others.every((list) => list.includes(tool)));
  const except = [
    ...entry.excludeTools,
    ...entry.disabledTools,
    ...entry.disabled_tools,
    ...excludedTools.map((tool) => withoutServer(tool, server)),
  ];
  if (except.includes("*")) return { only: [], except: [] };
  return only || except.length > 0 ? { only, except } : undefined;
}

function withoutServer(tool: string, server: string): string {
  const prefix = [`${server}__`, `mcp_${server}_`].find((start) => tool.startsWith(start));
  return tool.slice(prefix?.length);
}

/** Why the server would be freer behind the gateway than it is in its client, if it would. */
export function unkeptRestriction(entry: WrittenEntry, unusedKeys: string[]): string | undefined {
  if (entry.sandboxEnabled ?? Boolean(entry.sandbox)) {
    return "It asks for a sandbox, which the gateway does not have.";
  }
  if ((entry.experimental_environment ?? "local") !== "local") {
    return "Its experimental_environment asks for another machine than this one.";
  }
  if (needsApproval(entry)) {
    return 'Its approval mode cannot be kept. Replace that with "ask" in a policy.';
  }
  const key = unusedKeys.find((one) => /tools$/i.test(one));
  return key && `Its key ${key} may restrict tools. Write includeTools or excludeTools.`;
}

function needsApproval({ default_tools_approval_mode, tools = [] }: WrittenEntry): boolean {
  const ofTools = Array.isArray(tools) ? [] : Object.values(tools).map((one) => one.approval_mode);
  return [default_tools_approval_mode, ...ofTools].some((mode) => !USUAL_APPROVAL.includes(mode));
}
