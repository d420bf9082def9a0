import { expect, test } from "vitest";
import { filesOf } from "./files-of.js";

test.each([
  [{ file_path: "C:\\app\\.env" }, ["C:/app/.env"]],
  [{ paths: ["./a", "b/../c"] }, ["a", "c"]],
  [{ repo: "shop", owner: "acme", path: ".env" }, ["acme/shop:.env"]],
  [{ command: "cat a 'b c' 2>/dev/null" }, ["a", "b c"]],
  [{ cmd: "sed -n 1,9p .env", workdir: "/app" }, ["/app/.env"]],
  [{ command: ["bash", "-lc", "cd x && head -n 5 .env"] }, ["x/.env"]],
  [{ command: ["grep", "-A", "2", "KEY", ".env"] }, [".env"]],
  [{ command: "cat .env | grep KEY > out # notes" }, [".env"]],
  [{ command: "printenv README.md" }, []],
  ["text", []],
])("%j reads %j", (args, files) => {
  expect(filesOf(args)).toEqual(files);
});
