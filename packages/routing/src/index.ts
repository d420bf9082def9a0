export { checkRules, type RulesReport } from "./check-rules.js";
export { loadRouting, loadRules, type Routing } from "./load-rules.js";
export { type Decision, type Reason, type RouteInput, route } from "./route.js";
export type { Rule } from "./rule.js";
