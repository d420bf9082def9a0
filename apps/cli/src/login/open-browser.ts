import { spawn } from "node:child_process";

/** A server chose the address, so no shell sees it. */
export function openBrowser({ href }: URL): void {
  const [command, ...args] = opener();
  spawn(command, [...args, href], { stdio: "ignore", detached: true })
    // The address is printed too, for a machine without a browser.
    .on("error", () => {})
    .unref();
}

function opener(): [string, ...string[]] {
  if (process.env.BROWSER) return [process.env.BROWSER];
  if (process.platform === "darwin") return ["open"];
  if (process.platform === "win32") return ["rundll32", "url.dll,FileProtocolHandler"];
  return ["xdg-open"];
}
