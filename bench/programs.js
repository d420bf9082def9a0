import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const at = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

export const CLI = at("apps/cli/bin/factgate.js");
export const SERVER = at("apps/server/bin/factgate-server.js");
export const EXAMPLES = at("examples");
export const CONTRACTS = at("examples/okf-contracts");

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "factgate-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
