import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** A real folder that is removed after the test. Text and bytes are written as they are, the rest as JSON. */
export function folder(files: Record<string, unknown> = {}): string {
  const root = lastingFolder(files);
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  return root;
}

/** Like {@link folder}, for several tests. The caller removes it. */
export function lastingFolder(files: Record<string, unknown>): string {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "factgate-")));
  for (const [name, content] of Object.entries(files)) {
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), isRaw ? content : JSON.stringify(content));
  }
  return root;
}
