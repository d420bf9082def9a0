export { guardApproval } from "./ai/guard-approval.js";
export { guardModel } from "./ai/guard-model.js";
export { type GuardedTools, type GuardToolsOptions, guardTools } from "./ai/guard-tools.js";
