import { existsSync } from "node:fs";
import { mkdir, realpath, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { writeAtomically } from "@factgate/cache/internal";
import { Failure, withFile } from "./failure.js";

/** Whether `--out` names a file. Without it, or with `-`, the result goes to stdout. */
export function isFileName(out: string | undefined): out is string {
  return out !== undefined && out !== "" && out !== "-";
}

/** Writes a file that must not exist yet. */
export function createFile(file: string, text: string): Promise<void> {
  return withFile(file, async () => {
    if (!existsSync(dirname(file))) await mkdir(dirname(file), { recursive: true });
    await writeFile(file, text, { flag: "wx" });
  });
}

/** Writes a file whole or not at all, so that a failure leaves the old one as it was. */
export function replaceFile(
  file: string,
  text: string,
  inputs: readonly string[] = [],
): Promise<void> {
  if (!existsSync(file)) return createFile(file, text);
  return withFile(file, async () => {
    const target = await realpath(file);
    const read = await Promise.all(inputs.filter(existsSync).map((input) => realpath(input)));
    if (read.includes(target))
      throw new Failure("usage", "This is also an input. Name another file.");
    await writeAtomically(target, text);
  });
}
