import { spawn } from "node:child_process";
import { once } from "node:events";
import { pathOf } from "./installed.js";

/** Whether a test that needs these programs must be skipped. In CI a missing one is an error. */
export function lacks(...programs: string[]): boolean {
  const missing = programs.filter((name) => !pathOf(name));
  if (missing.length === 0) return false;
  if (process.env.FACTGATE_TEST_SKIP === "never") throw new Error(`Install ${missing.join(", ")}.`);
  console.warn(`Skipping the tests that need ${missing.join(", ")}.`);
  return true;
}

/** Starts a program, and gives a function that ends it and waits. */
export function start(program: string, args: string[], options = {}) {
  const child = spawn(program, args, { stdio: "ignore", ...options });
  const exited = once(child, "exit");
  const stop = (signal = "SIGKILL") => {
    child.kill(signal);
    return exited;
  };
  return { child, exited, stop };
}
