import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  appendFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { factgate } from "#test/cli";
import { folder } from "#test/folder";
import { chooseState } from "./choose-state.js";
import { DAY_MS } from "./entries.js";
import { isSegment, KEY_FILE } from "./folder.js";
import { openState, readHandles } from "./open-state.js";
import { defaultFolderFor } from "./places.js";

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const from = (tool) => ({ from: "tool", tool, server: "crm.", isOpen: true });
const handle = (id, value, more = {}) => ({
  id,
  kind: "email",
  value,
  spelling: value,
  madeBy: "pattern",
  sentTo: [],
  sources: [from("crm.get")],
  ...more,
});
const ada = handle("aaaaaa", "ada@example.com");
const bob = handle("bbbbbb", "bob@example.com");
const segmentsOf = (dir) =>
  readdirSync(dir)
    .filter(isSegment)
    .map((name) => join(dir, name));
const filesOf = (dir) =>
  readdirSync(dir).map((name) => [name, readFileSync(join(dir, name), "latin1")]);

function stateWith(...handles) {
  const dir = join(folder(), "state");
  openState(dir).store.write(handles);
  return dir;
}

test("keeps the key, handles and notes, encrypted and for the owner only", () => {
  const dir = stateWith(ada);
  const first = openState(dir);
  first.notes.set("n", { to: "ada@example.com" });
  const { key, store, notes } = openState(dir);
  expect([key, store.read(), store.read()]).toEqual([first.key, [ada], []]);
  expect([notes.get("n"), notes.get("other")]).toEqual([{ to: "ada@example.com" }, undefined]);
  expect(filesOf(dir).join()).not.toContain("ada@");
  for (const name of [".", ...readdirSync(dir)])
    expect(statSync(join(dir, name)).mode & 0o077).toBe(0);
});

test("Git leaves a state out, and forget leaves a .gitignore that is the user's", () => {
  const cwd = folder({ "notes.txt": "mine" });
  const dir = join(cwd, "state");
  openState(dir).store.write([ada]);
  const git = (...args) => execFileSync("git", args, { cwd, env: { PATH: process.env.PATH } });
  git("init", "--quiet", "--initial-branch=main");
  expect(String(git("status", "--porcelain"))).toBe("?? notes.txt\n");
  writeFileSync(join(dir, ".gitignore"), "mine");
  factgate(["forget", "--state", dir]);
  expect(filesOf(dir)).toEqual([[".gitignore", "mine"]]);
});

test("merges what two writers know, and writes nothing that is known", () => {
  const dir = stateWith(ada);
  const [one, other] = [openState(dir), openState(dir)];
  one.store.write([{ ...ada, sources: [from("crm.find")], sentTo: ["mail.send"] }]);
  const before = filesOf(dir);
  other.store.write([ada]);
  expect(filesOf(dir)).toEqual(before);
  expect(other.store.read()).toEqual([
    { ...ada, sources: [from("crm.get"), from("crm.find")], sentTo: ["mail.send"] },
  ]);
  expect(() => other.store.write([{ ...bob, id: ada.id }])).toThrow(/taken a handle/);
});

test("keeps to which servers a value was only lent", () => {
  const dir = stateWith(ada);
  for (const server of ["mail.", "web."])
    openState(dir).store.write([{ ...ada, lentTo: [server] }]);
  expect(readHandles(dir)).toEqual([{ ...ada, lentTo: ["mail.", "web."] }]);
});

test("forgets what was unused for 30 days, on the disk too", () => {
  const dir = folder();
  const on = (day) => openState(dir, () => day * DAY_MS);
  on(1).store.write([ada, bob]);
  on(1).notes.set("used", 1);
  on(1).notes.set("unused", 2);
  on(30).store.write([ada]);
  on(30).notes.get("used");
  const { store, notes } = on(32);
  expect([store.read(), notes.get("used"), notes.get("unused")]).toEqual([[ada], 1, undefined]);
  expect(readHandles(dir, () => DAY_MS)).toEqual([ada]);
});

test("an abandoned default state expires when another is opened", () => {
  vi.stubEnv("XDG_STATE_HOME", folder());
  onTestFinished(() => vi.unstubAllEnvs());
  chooseState(undefined, "old.json").store.write([ada]);
  chooseState(undefined, "new.json", () => Date.now() + 31 * DAY_MS);
  expect(readHandles(defaultFolderFor("old.json"))).toEqual([]);
});

test("a record that is torn anywhere loses only itself", () => {
  const dir = folder();
  const { store } = openState(dir);
  store.write([ada]);
  store.write([bob]);
  const [file] = segmentsOf(dir);
  const whole = readFileSync(file);
  fc.assert(
    fc.property(fc.nat(whole.length - 1), (length) => {
      writeFileSync(file, whole.subarray(0, length));
      expect(openState(dir).store.read()).toEqual(length > whole.indexOf("\n") ? [ada] : []);
    }),
  );
});

test.each([
  [
    "a changed record",
    (dir) => appendFileSync(segmentsOf(dir)[0], "factgate:AAAA\n"),
    /damaged at \w+\.open/,
  ],
  [
    "a replaced segment",
    (dir) => writeFileSync(segmentsOf(dir)[0], "hello"),
    /damaged at \w+\.open/,
  ],
  ["an emptied key", (dir) => writeFileSync(join(dir, KEY_FILE), ""), /damaged at factgate-state/],
  [
    "another state's key",
    (dir) => cpSync(join(stateWith(), KEY_FILE), join(dir, KEY_FILE)),
    /damaged/,
  ],
  ["a later format", (dir) => writeFileSync(join(dir, KEY_FILE), '{"format":2}'), /later release/],
])("names %s and changes nothing", (_, damage, message) => {
  const dir = stateWith(ada);
  damage(dir);
  const before = filesOf(dir);
  expect(() => openState(dir)).toThrow(message);
  expect(() => openState(dir)).toThrow(dir);
  expect(filesOf(dir)).toEqual(before);
});

test("a folder of other files is neither used nor deleted", () => {
  const dir = folder({ "notes.txt": "mine" });
  expect(() => openState(dir)).toThrow(/other files/);
  expect(factgate(["forget", "--state", dir]).status).toBe(2);
  expect(filesOf(dir)).toEqual([["notes.txt", "mine"]]);
});

test("forget leaves other files, and a process that still runs writes no more", () => {
  const dir = stateWith(ada);
  const { store } = openState(dir);
  writeFileSync(join(dir, "notes.txt"), "mine");
  expect(factgate(["forget", "--state", dir]).stdout).toBe("Deleted 1 state.\n");
  expect(() => store.write([bob])).toThrow(dir);
  expect(readdirSync(dir)).toEqual(["notes.txt"]);
});

test("reveal and forget find all default states, and no secret is shown", () => {
  const env = { XDG_STATE_HOME: folder() };
  const [one, other] = ["0", "1"].map((digit) =>
    join(env.XDG_STATE_HOME, "factgate", digit.repeat(16)),
  );
  openState(one).store.write([ada, handle("cccccc", "José", { kind: "first_name" })]);
  openState(other).store.write(
    ["secret", "name"].map((kind) => handle("dddddd", "Moss-48", { kind })),
  );
  const kept = "[secret~dddddd] [name~dddddd] [email~zzzzzz] Ж\r\n[";
  const input = `${"[email~aaaaaa] ".repeat(9000)}\\[first\\_name\\~cccccc\\] ${kept}`;
  expect(factgate("reveal", { env, input })).toMatchObject({
    stdout: `${"ada@example.com ".repeat(9000)}José ${kept}`,
    stderr: "factgate: No state knows 1 handle.\n",
  });
  expect(factgate("forget", { env }).stdout).toBe("Deleted 2 states.\n");
  expect([one, other].filter(existsSync)).toEqual([]);
});

test("a state of format 1 opens", () => {
  const dir = folder();
  cpSync(pathOf("../../../../test/stored/state-1"), dir, { recursive: true });
  const { store, notes } = openState(dir, () => Date.UTC(2026, 0, 2));
  expect([store.read(), notes.get("greeting")]).toEqual([[ada], { text: "hello" }]);
});

/** Prints each id once it is written. Its note expires at once, so that every opening compacts. */
function writerProgram() {
  const outfile = join(folder(), "writer.cjs");
  const contents = `
    import { writeSync } from "node:fs";
    import { openState } from "./open-state.js";
    const [dir, letter] = process.argv.slice(2);
    const { store } = openState(dir);
    for (let n = 0; ; n++) {
      const id = letter + String(n).padStart(5, "0");
      store.write([{ ...${JSON.stringify(ada)}, id }]);
      writeSync(1, id + "\\n");
      if (n % 10 === 9 && letter !== "z") {
        openState(dir, () => 0).notes.set("old", n);
        openState(dir);
      }
    }`;
  buildSync({
    stdin: { contents, resolveDir: pathOf(".") },
    bundle: true,
    platform: "node",
    outfile,
    logLevel: "error",
  });
  return outfile;
}

async function outputOf(child, onLines = () => {}) {
  const output = { stdout: "", stderr: "" };
  child.stderr.on("data", (text) => {
    output.stderr += text;
  });
  child.stdout.on("data", (text) => {
    output.stdout += text;
    onLines(output.stdout.split("\n").length);
  });
  await once(child, "close");
  return { ids: output.stdout.split("\n").slice(0, -1), stderr: output.stderr };
}

test("processes that start together, compact and are killed lose no handle", async () => {
  const [program, dir] = [writerProgram(), join(folder(), "state")];
  const outputs = await Promise.all(
    ["a", "b", "c", "z"].map((letter, at) => {
      const child = spawn(process.execPath, [program, dir, letter]);
      return outputOf(child, (lines) => lines > 60 + 20 * at && child.kill("SIGKILL"));
    }),
  );
  expect(outputs.map(({ stderr }) => stderr)).toEqual(["", "", "", ""]);
  const kept = new Set(readHandles(dir).map(({ id }) => id));
  expect(outputs.flatMap(({ ids }) => ids).filter((id) => !kept.has(id))).toEqual([]);
});

test("a write that finds no room throws, and what came before it is kept", async () => {
  const dir = folder();
  const limited = ['ulimit -f 2; exec "$@"', "sh", process.execPath, writerProgram(), dir, "z"];
  const { ids, stderr } = await outputOf(spawn("sh", ["-c", ...limited]));
  expect(stderr).toContain(`${dir}: EFBIG`);
  expect(ids).not.toEqual([]);
  expect(
    openState(dir)
      .store.read()
      .map(({ id }) => id),
  ).toEqual(ids);
});
