import { join } from "node:path";
import { expect, test } from "vitest";
import { startServer } from "#test/server";
import { lockFolder } from "./folder-lock.js";

test("a folder is one server's, until that is killed or lets go", async () => {
  const server = await startServer();
  const data = join(server.cwd, ".factgate");
  await expect(lockFolder(data)).rejects.toThrow(/Another server/);
  server.child.kill("SIGKILL");
  await server.exited;

  const release = await lockFolder(data);
  await expect(lockFolder(data)).rejects.toThrow(/Another server/);
  release();
  (await lockFolder(data))();
});
