import { createRequire } from "node:module";
import type { TestProject } from "vitest/node";
import { pathOf } from "./installed.js";

const requireAsServer = createRequire(new URL("../../apps/server/package.json", import.meta.url));
export const { chromium } = requireAsServer("playwright-core");

/** A `globalSetup`: the one browser that `connectToBrowser` reaches. */
export default async function shareBrowser(project: TestProject) {
  const executablePath = pathOf("chromium");
  if (!executablePath) return undefined;
  const args = ["--disable-background-networking", "--autoplay-policy=no-user-gesture-required"];
  const browser = await chromium.launchServer({ executablePath, args, host: "127.0.0.1" });
  project.provide("browserUrl", browser.wsEndpoint());
  return () => browser.close();
}
