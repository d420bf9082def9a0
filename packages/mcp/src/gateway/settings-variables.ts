/** What the variables in a settings file can stand for. */
export interface Variables {
  readonly env: Readonly<Record<string, string | undefined>>;
  /** The editor's own, such as `workspaceFolder`. */
  readonly builtIn: Readonly<Record<string, string>>;
}

const VARIABLE = /\$\{(?<scope>env:|input:)?(?<name>[\w./-]+)(?::-(?<fallback>[^}]*))?\}/g;

/** Fills in `${VAR}`, `${VAR:-default}` and `${env:VAR}`, and adds the names that have no value to `unset`. */
export function fillVariables(text: string, variables: Variables, unset: Set<string>): string {
  return text.replace(VARIABLE, (_, scope: string | undefined, name: string, fallback?: string) => {
    const value = lookUp(scope, name, variables);
    if (fallback !== undefined) return value || fallback;
    if (value === undefined) unset.add(scope === "input:" ? scope + name : name);
    return value ?? "";
  });
}

/** Only an editor can ask its user for an input. */
function lookUp(scope: string | undefined, name: string, { env, builtIn }: Variables) {
  if (scope === "input:") return undefined;
  const sources = scope === "env:" ? [env] : [builtIn, env];
  return sources.find((source) => Object.hasOwn(source, name))?.[name];
}
