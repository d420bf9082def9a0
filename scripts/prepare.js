// `npm install git+…` runs `prepare` in its clone and then packs the root, so this is where the
// command and the library entry are built. pnpm runs `prepare` after every install, the one below included.
import { execFileSync } from "node:child_process";

if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) {
  execFileSync(process.execPath, ["scripts/with-pnpm.js", "bundle"], { stdio: "inherit" });
}
