export { type GuardedTools, type GuardToolsOptions, guardTools } from "./ai/guard-tools.js";
