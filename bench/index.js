// Runs every benchmark, or those named, as in `npm run bench -- facts server`.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";

const ALL = [
  "facts",
  "compaction",
  "validation",
  "server",
  "stalls",
  "runs",
  "cli",
  "growth",
  "parsers",
  "masks",
  "hiding",
  "conversation",
  "model",
  "guard",
  "gateway",
  "state",
  "grounding",
  "tokens",
];
const names = process.argv.length > 2 ? process.argv.slice(2) : ALL;

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of names) {
  // A process each, so that one cannot warm up or slow down another.
  const file = fileURLToPath(new URL(`${name}.js`, import.meta.url));
  execFileSync(process.execPath, ["--expose-gc", file], { stdio: "inherit" });
}
