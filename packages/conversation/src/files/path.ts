const ROOT = /^(?:\/\/?|~\/|[a-z]:\/)/i;

/** A path with forward slashes, without `.` and `..` where it can be, and seen from a folder. */
export function resolvePath(folder: string, path: string): string {
  const given = path.replaceAll("\\", "/");
  if (folder !== "" && !ROOT.test(given)) return resolvePath("", `${folder}/${given}`);
  const root = ROOT.exec(given)?.[0] ?? "";
  const steps: string[] = [];
  for (const step of given.slice(root.length).split("/")) {
    if (step === ".." && steps.length > 0 && steps.at(-1) !== "..") steps.pop();
    else if (step !== "" && step !== ".") steps.push(step);
  }
  return root + steps.join("/");
}

/** Of two resolved paths. A relative one matches an absolute one that ends with it. */
export function isSameFile(first: string, second: string): boolean {
  return first === second || endsWith(first, second) || endsWith(second, first);
}

function endsWith(absolute: string, relative: string): boolean {
  const isOnThisMachine = ROOT.test(absolute) && !absolute.startsWith("//");
  return isOnThisMachine && !ROOT.test(relative) && absolute.endsWith(`/${relative}`);
}

/** The file, if these are all one. */
export function onlyFile(files: readonly string[]): string | undefined {
  return new Set(files).size === 1 ? files[0] : undefined;
}
