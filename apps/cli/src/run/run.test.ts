import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { factgate } from "#test/cli";
import { folder } from "#test/folder";
import { closed, MEDIA } from "#test/schemas";
import { shareServer, startServer } from "#test/server";

const sharedServer = shareServer({ env: { FACTGATE_API_KEYS: "a:SECRET" } });

async function run(command, request = {}) {
  const { url } = await sharedServer();
  const args = [
    "run",
    "--server",
    `${url}/`,
    "--request",
    "-",
    "--output",
    "json",
    "--",
    ...command,
  ];
  return factgate(args, {
    input: JSON.stringify(request),
    env: { FACTGATE_API_KEY: "SECRET", TMPDIR: folder() },
  });
}
const shell = (script) => ["sh", "-c", `cd "$FACTGATE_OUT"; ${script}`];

test("the program gets the prompt but not the key, and only regular files are uploaded", async () => {
  const script = 'cat; env; echo hi > "보고서 #1.txt"; : > empty; ln -s empty link; mkdir folder';
  const { json, stdout } = await run(shell(script), { instruction: "Write it." });
  expect(json().output.text).toMatch(/^Write it\..*FACTGATE_MCP_URL=http/s);
  expect(json().artifacts.map((file) => [file.file_name, file.size_bytes])).toEqual([
    ["empty", 0],
    ["보고서 #1.txt", 3],
  ]);
  expect(stdout).not.toContain("SECRET");
});

test("the files of subfolders are uploaded, and the output can name them", async () => {
  const output = `echo '{"f": {"$file": "img/x/a.txt"}}' > output.json`;
  const script = `mkdir -p img/x; echo a > img/x/a.txt; echo b > img/output.json; ${output}; pwd >&2`;
  const { json, stderr } = await run(shell(script), {
    output_schema: { name: "a", schema: closed({ f: MEDIA }) },
  });
  expect(json().artifacts.map((file) => file.file_name)).toEqual([
    "img/output.json",
    "img/x/a.txt",
  ]);
  expect(json().output.f.file_name).toBe("img/x/a.txt");
  expect([stderr.includes("factgate-run-"), existsSync(stderr.trim())]).toEqual([true, false]);
});

test("a stdout that was cut says how long it was", async () => {
  const { json } = await run(shell("yes | head -c 3000000"));
  expect(json().output.text.slice(-24)).toBe("[cut from 3000000 bytes]");
});

test("the folder is kept if something in it was not uploaded", async () => {
  const { stderr } = await run(shell("mkdir img; echo a > a; ln -s ../a img/link"));
  const [, kept] = /kept in (.*)\./.exec(stderr);
  expect(stderr).toContain("img/link is not a regular file");
  expect(existsSync(`${kept}/img/link`)).toBe(true);
});

test("a failed program's error has its last lines of stderr, masked", async () => {
  const script =
    'seq 20000 >&2; echo "No mail to ada@example.com: $FACTGATE_RUN_TOKEN" >&2; exit 3';
  const { json, stderr } = await run(shell(script));
  const lines = json().error.message.split("\n");
  expect([lines.length, lines[1], lines[10]]).toEqual([
    11,
    "19992",
    "No mail to [email]: [secret]",
  ]);
  expect(stderr).toContain("ada@example.com");
});

test.each([
  [shell("echo x > a; exit 3"), 1, "exit code 3", 1],
  [shell(`echo x > a; echo '{"f": {"$file": "b"}}' > output.json`), 1, "names no file", 1],
  [shell("echo x > 'a\tb'; echo x > c"), 1, "control characters", 1],
  [shell("echo { > output.json"), 1, "not JSON", 0],
  [["no-such-command"], 2, "no such command", 0],
])("%j fails the run", async (command, exitCode, reason, kept) => {
  const { status, json } = await run(command, {
    output_schema: { name: "a", schema: closed({ f: MEDIA }) },
  });
  expect(json().error).toMatchObject({
    code: "agent_failed",
    message: expect.stringContaining(reason),
  });
  expect([status, json().artifacts.length]).toEqual([exitCode, kept]);
});

test("a long integer in the request reaches the program as it was written", async () => {
  const { url } = await startServer();
  const input = '{"input": {"id": 12345678901234567891}}';
  const { json } = factgate(`run --server ${url} --request - --output json -- cat`, { input });
  expect(json().output.text).toContain("12345678901234567891");
});

test("a refusal is told with its code, and a hint", async () => {
  const { url } = await sharedServer();
  const { status, stderr } = factgate(`run --server ${url} -- cat`);
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/unauthorized: .* Set FACTGATE_API_KEY/),
  ]);
});
