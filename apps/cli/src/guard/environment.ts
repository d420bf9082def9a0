import { Failure } from "../failure.js";

/** With one of these on, Claude Code ignores `ANTHROPIC_BASE_URL`. */
const OTHER_CLOUDS = [
  "BEDROCK",
  "VERTEX",
  "FOUNDRY",
  "MANTLE",
  "ANTHROPIC_AWS",
  "ANTHROPIC_GOOGLE_CLOUD",
].map((name) => `CLAUDE_CODE_USE_${name}`);
const OFF = /^\s*(?:0|false|no|off)?\s*$/i;

export function refuseOtherClouds(env: NodeJS.ProcessEnv): void {
  const name = OTHER_CLOUDS.find((one) => !OFF.test(env[one] ?? ""));
  if (!name) return;
  throw new Failure(
    "would_go_round",
    `With ${name}, Claude Code would go round the guard, so nothing was started. Unset it.`,
  );
}

/** The environment in which a command sends its requests to the guard at `url`. */
export function environmentFor(url: string, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  // A request on its way to the guard holds real values, so no proxy may carry it.
  const exempt = env.no_proxy || env.NO_PROXY;
  const noProxy = exempt === "*" ? exempt : [exempt, "127.0.0.1"].filter(Boolean).join(",");
  return {
    ...env,
    ANTHROPIC_BASE_URL: `${url}/anthropic`,
    OPENAI_BASE_URL: `${url}/openai`,
    // The older name, which LangChain and LiteLLM prefer.
    ...(env.OPENAI_API_BASE && { OPENAI_API_BASE: `${url}/openai` }),
    // Else `env` in Claude Code's settings.json wins over the address.
    CLAUDE_CODE_PROVIDER_MANAGED_BY_HOST: "1",
    NO_PROXY: noProxy,
    no_proxy: noProxy,
  };
}
