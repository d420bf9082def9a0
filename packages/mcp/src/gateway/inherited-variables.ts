import { getDefaultEnvironment } from "@modelcontextprotocol/client/stdio";

/** Without these, a server behind a company's proxy cannot even be installed. In any case of letters. */
const FOR_THE_NETWORK = new Set([
  "ALL_PROXY",
  "HTTP_PROXY",
  "HTTPS_PROXY",
  "NO_PROXY",
  "NODE_USE_ENV_PROXY",
  "CURL_CA_BUNDLE",
  "GIT_SSL_CAINFO",
  "NODE_EXTRA_CA_CERTS",
  "NODE_USE_SYSTEM_CA",
  "REQUESTS_CA_BUNDLE",
  "SSL_CERT_DIR",
  "SSL_CERT_FILE",
  "SSH_AUTH_SOCK",
]);

/** What every local server gets of our environment. */
export function inheritedVariables(): Record<string, string> {
  const variables = getDefaultEnvironment();
  for (const [name, value] of Object.entries(process.env)) {
    if (value !== undefined && FOR_THE_NETWORK.has(name.toUpperCase())) variables[name] = value;
  }
  return variables;
}
