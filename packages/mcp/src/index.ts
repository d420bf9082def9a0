export { unusedContractWarnings, userEvidenceWarnings } from "./contract-warnings.js";
export type { GatewayOptions, RuleChanges } from "./gateway/options.js";
export { serveGateway } from "./gateway/serve.js";
export type { LocalServer, RemoteServer, ServerEntry } from "./gateway/server-entry.js";
export { readServers } from "./gateway/settings.js";
export { runProxy } from "./proxy/run-proxy.js";
export type { LoginStore } from "./remote/login.js";
export { type SignInOptions, signIn } from "./remote/sign-in.js";
export { type ToolStats, toolStats } from "./stats.js";
