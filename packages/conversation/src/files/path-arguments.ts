import { resolvePath } from "./path.js";

type Entries = readonly (readonly [name: string, value: unknown])[];

const PATH = /^(?:(?:file|absolute|relative|notebook)?_?path|(?:target_?)?file|file_?name)s?$/i;
const FOLDER = /^(?:cwd|workdir|working_?dir(?:ectory)?)$/i;
/** Arguments that say whose files are meant: `.env` in another repository is another file. */
const STORE = /^(?:owner|repo|repository|project_?id|bucket|host)$/i;

export function isPathArgument(name: string): boolean {
  return PATH.test(name);
}

/** The folder in which a call works, or "" if it names none. */
export function folderIn(entries: Entries): string {
  return textsUnder(FOLDER, entries)[0] ?? "";
}

/** The files that these arguments name. One in a store reads `acme/shop:.env`. */
export function pathsIn(entries: Entries): string[] {
  const folder = folderIn(entries);
  const byName = entries.toSorted(([first], [second]) => first.localeCompare(second, "en"));
  const store = textsUnder(STORE, byName).join("/");
  return textsUnder(PATH, entries)
    .map((path) => resolvePath(folder, path))
    .map((path) => (store === "" ? path : `${store}:${path}`));
}

function textsUnder(names: RegExp, entries: Entries): string[] {
  return entries
    .flatMap(([name, value]) => (names.test(name) ? value : []))
    .filter((value): value is string => typeof value === "string" && value !== "");
}
