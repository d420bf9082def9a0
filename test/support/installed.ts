import { spawnSync } from "node:child_process";

/** Where a program is, if it is on the PATH. */
export function pathOf(program: string): string | undefined {
  const { stdout } = spawnSync("sh", ["-c", 'command -v "$0"', program], { encoding: "utf8" });
  return stdout?.trim() || undefined;
}
