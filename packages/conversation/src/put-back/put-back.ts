import { MAX_NESTING } from "@factgate/detect/internal";
import { asJson, isObject, pointerTo, type Violation } from "@factgate/path/internal";
import { findHandles, replaceHandles } from "../arguments/find-handles.js";
import { isCommandArgument, isScriptOption, scriptIn } from "../files/commands.js";
import { readPatch } from "../files/patch.js";
import { isSameFile, onlyFile } from "../files/path.js";
import { folderIn, isPathArgument, pathsIn } from "../files/path-arguments.js";
import { type Handle, spellingOf } from "../handles/handle.js";
import type { HandleTable } from "../handles/handle-table.js";
import { tooDeep } from "../json-copy.js";
import { ESCAPES } from "./escapes.js";
import type { Passage, Surroundings } from "./fill.js";
import { type Filling, fill, filled, fillText, masked } from "./fill.js";
import { fillCommand } from "./fill-command.js";
import { fillPatch } from "./fill-patch.js";
import { scannerFor } from "./language.js";
import { scanShell } from "./scan-shell.js";

export interface Destination {
  readonly table: HandleTable;
  readonly tool: string;
  readonly server: string;
  /** The names of the arguments that the tool declares, where those are known. */
  readonly declared: readonly string[] | undefined;
}

/** One occurrence of a known handle in a value. Keys are left as they are. */
export interface Placement {
  readonly pointer: string;
  readonly handle: Handle;
  /** The file into which the call only writes it. */
  readonly file: string | undefined;
  /** It was read from that file, on this server, by a tool without a contract. */
  readonly isOwnFile: boolean;
}

export interface PutBack {
  /** Only a call without violations may be given these. */
  readonly arguments: unknown;
  readonly placements: Placement[];
  readonly violations: Violation[];
}

/** An argument, and what those around it say of it. */
interface Argument {
  readonly pointer: string;
  readonly depth: number;
  readonly name: string;
  /** In a list, it may be a script for a shell, or a word for another program. */
  readonly role: "command" | "script" | "word" | "data";
  /** The files that the path arguments name. */
  readonly paths: readonly string[];
  readonly folder: string;
}

/** Beside a path, these are run, fetched or shown to others. They are not the file's text. */
const NOT_CONTENT =
  /(?:^|_)sql|^(?:query|queries|statements?|url|uri|endpoint|(?:commit_?)?message|branch)$/i;
/** These hold a file's text as it will be stored, unless the tool is one for patches. */
const FILE_TEXT = /^(?:(?:file|old|new)_?)?(?:contents?|text|str(?:ing)?)$/i;
const PATCH_TOOL = /patch|diff|apply/i;

/** A call's arguments with each known handle replaced by its value, as its place needs it. */
export function putBack(given: unknown, destination: Destination): PutBack {
  const { table, tool, server, declared } = destination;
  const placements: Placement[] = [];
  const violations: Violation[] = [];

  const realPath = (path: string): string =>
    replaceHandles(path, findHandles(path, table), ({ value }) => spellingOf(value));
  const realPaths = (value: unknown): unknown[] =>
    [value].flat().map((one) => (typeof one === "string" ? realPath(one) : one));
  const isOwnFile = (handle: Handle, file: string | undefined): boolean =>
    file !== undefined && filesRead(handle, server).some((read) => isSameFile(read, file));

  function visit(inner: unknown, argument: Argument): unknown {
    if (argument.depth > MAX_NESTING) throw tooDeep();
    const value = asJson(inner);
    if (typeof value === "string") return visitText(value, argument);
    if (isObject(value)) return visitObject(value, argument);
    if (!Array.isArray(value)) return value;
    return value.map((item, index) =>
      visit(item, { ...below(argument, index), role: roleInList(value, index, argument) }),
    );
  }

  function visitObject(object: object, argument: Argument): unknown {
    const entries = Object.entries(object);
    // A tool ignores what it does not declare.
    const heeds = (name: string) => argument.depth > 0 || (declared?.includes(name) ?? true);
    const heeded = entries.flatMap(([name, value]) =>
      heeds(name) ? [[name, realPaths(value)] as const] : [],
    );
    // A deeper path may be mere data. It can cast doubt on the call's file, but not name one.
    const counts = argument.depth === 0 || argument.paths.length > 0;
    const paths = counts ? [...new Set([...argument.paths, ...pathsIn(heeded)])] : [];
    const folder = argument.depth === 0 ? folderIn(heeded) : argument.folder;
    return Object.fromEntries(
      entries.map(([name, value]) => {
        const role = isCommandArgument(name) ? "command" : "data";
        return [name, visit(value, { ...below(argument, name), name, role, paths, folder })];
      }),
    );
  }

  function visitText(text: string, argument: Argument): unknown {
    const slots = findHandles(text, table).flatMap(({ handle, ...range }) =>
      handle ? [{ ...range, handle }] : [],
    );
    const [first] = slots;
    if (!first) return text;
    const surroundings = { folder: argument.folder, realPath, isOwnFile };
    if (first.end - first.start === text.length) {
      const { handle } = first;
      const file = fileOf(argument);
      note([fill(handle, ESCAPES.none, file, surroundings)], argument);
      return isOwnFile(handle, file) ? handle.spelling : structuredClone(handle.value);
    }
    const fillings = isStoredAgain({ text, slots }, argument)
      ? fillPlainly({ text, slots }, argument, surroundings)
      : fillArgument({ text, slots }, argument, surroundings);
    note(fillings, argument);
    return filled({ text, slots }, fillings);
  }

  /** A file may hold a patch. Written back there, its headers name no destination. */
  function isStoredAgain({ slots }: Passage, argument: Argument): boolean {
    if (!FILE_TEXT.test(argument.name) || PATCH_TOOL.test(tool)) return false;
    const file = fileOf(argument);
    return slots.every(({ handle }) => isOwnFile(handle, file));
  }

  function note(fillings: readonly Filling[], { pointer }: Argument): void {
    for (const { handle, file } of fillings) {
      placements.push({ pointer, handle, file, isOwnFile: isOwnFile(handle, file) });
    }
    const unsafe = fillings.find(({ text }) => text === undefined);
    if (!unsafe) return;
    const message = `The value of a handle cannot safely stand here. ${unsafe.advice}`;
    violations.push({ path: pointer, rule: "unsafe_value", message });
  }

  const root: Argument = { pointer: "#", depth: 0, name: "", role: "data", paths: [], folder: "" };
  return { arguments: visit(given, root), placements, violations };
}

function fillArgument(passage: Passage, argument: Argument, around: Surroundings): Filling[] {
  const { role, paths } = argument;
  if (role === "command") return fillCommand(passage, around);
  if (role === "script") return fillText(passage, scanShell, undefined, around);
  const patch = role === "data" ? readPatch(passage.text) : undefined;
  if (!patch) return fillPlainly(passage, argument, around);
  // Beside a path argument, a patch may be applied or stored, so both must name the file.
  const isNamed = (one?: string) => paths.every((path) => one && isSameFile(path, one));
  return fillPatch(passage, patch, around).map((one) =>
    isNamed(one.file) ? one : { ...one, file: undefined },
  );
}

function fillPlainly(passage: Passage, argument: Argument, around: Surroundings): Filling[] {
  const file = fileOf(argument);
  return fillText(passage, scannerFor(masked(passage), argument.name, file), file, around);
}

function roleInList(list: readonly unknown[], index: number, { name, role }: Argument) {
  if (role !== "command") return isScriptOption(list[index - 1]) ? "script" : role;
  if (index === 2 && scriptIn(list) !== undefined) return "command";
  if (isScriptOption(list[index - 1])) return "script";
  if (list[0] === "apply_patch") return "data";
  return name.endsWith("s") ? "command" : "word";
}

function fileOf({ name, role, paths }: Argument): string | undefined {
  const isContent = role === "data" && !isPathArgument(name) && !NOT_CONTENT.test(name);
  return isContent ? onlyFile(paths) : undefined;
}

function below(argument: Argument, key: string | number): Argument {
  return { ...argument, pointer: pointerTo(argument.pointer, key), depth: argument.depth + 1 };
}

function filesRead({ sources }: Handle, server: string): readonly string[] {
  return sources.flatMap((source) =>
    source.from === "tool" && source.isOpen && source.server === server ? (source.files ?? []) : [],
  );
}
