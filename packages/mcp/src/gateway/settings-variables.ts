import { homedir } from "node:os";
import { basename, dirname, resolve, sep } from "node:path";

/** What the variables in a settings file can stand for. */
export interface Variables {
  readonly env: Readonly<Record<string, string | undefined>>;
  /** The editor's own, such as `workspaceFolder`. */
  readonly builtIn: Readonly<Record<string, string>>;
  /** Codex fills in no variable inside a text. */
  readonly isLiteral: boolean;
}

const BRACED = /\$\{(env:|input:)?([\w./-]+)(?::-([^}]*))?\}/g;
const BRACED_OR_BARE = new RegExp(`${BRACED.source}|\\$([A-Za-z_]\\w*)`, "g");

/** Fills in the variables of one server. */
export class Filler {
  /** The variables that it needs, and that have no value. */
  readonly unset = new Set<string>();
  readonly #variables: Variables;

  constructor(variables: Variables) {
    this.#variables = variables;
  }

  /** Fills in `${VAR}`, `${VAR:-default}` and `${env:VAR}`. */
  text(text: string): string {
    if (this.#variables.isLiteral) return text;
    return text.replace(BRACED, (_, scope, name, fallback) => this.#braced(scope, name, fallback));
  }

  /** Also fills in `$VAR`. One that is not set stays as written, as it may be part of a password. */
  value(text: string): string {
    if (this.#variables.isLiteral) return text;
    return text.replace(BRACED_OR_BARE, (written, scope, name, fallback, bare?: string) =>
      bare ? (this.optional(bare) ?? written) : this.#braced(scope, name, fallback),
    );
  }

  optional(name: string): string | undefined {
    const { env } = this.#variables;
    return Object.hasOwn(env, name) ? env[name] : undefined;
  }

  required(name: string): string {
    const value = this.optional(name);
    if (!value) this.unset.add(name);
    return value ?? "";
  }

  #braced(scope: string | undefined, name: string, fallback: string | undefined): string {
    const value = this.#lookUp(scope, name);
    if (fallback !== undefined) return value || fallback;
    if (value === undefined) this.unset.add(scope === "input:" ? scope + name : name);
    return value ?? "";
  }

  /** Only an editor can ask its user for an input. */
  #lookUp(scope: string | undefined, name: string): string | undefined {
    const { builtIn } = this.#variables;
    if (scope === "input:") return undefined;
    return !scope && Object.hasOwn(builtIn, name) ? builtIn[name] : this.optional(name);
  }
}

/** An editor keeps the file in a folder of its own inside the workspace. */
export function builtInFor(file: string): Variables["builtIn"] {
  const folder = dirname(resolve(file));
  const workspaceFolder = [".vscode", ".cursor"].includes(basename(folder))
    ? dirname(folder)
    : folder;
  const workspaceFolderBasename = basename(workspaceFolder);
  return {
    workspaceFolder,
    workspaceFolderBasename,
    userHome: homedir(),
    pathSeparator: sep,
    "/": sep,
  };
}
