import { expect, test } from "vitest";
import { converse, handlesIn } from "#test/conversation";
import { hiding, withHandle } from "#test/put-back";

const REFUSED = undefined;
const patchOf = (...lines) => ["*** Begin Patch", ...lines, "*** End Patch"].join("\n");
const rulesOf = ({ violations = [] }) => violations.map(({ rule }) => rule);

test.each([
  [5, { sql: "§" }, { sql: 5 }],
  ["O'Neil", { text: "It's §, isn't it?" }, { text: "It's O'Neil, isn't it?" }],
  ["O'Neil", { text: 'Select "§" from the list' }, { text: `Select "O'Neil" from the list` }],
  ["O'Neil", { code: "fill('§')" }, REFUSED],
  ["O'Neil", { code: `run("find '§'")` }, REFUSED],
  ["a\nb", { code: 'x = "§"' }, REFUSED],
  ["a&b@example.com", { to: "Ada <§>" }, { to: "Ada <a&b@example.com>" }],
  ["O'Neil", { q: "delete from t where n = '§'" }, { q: "delete from t where n = 'O''Neil'" }],
  ["O'Neil", { path: "a.sql", new_string: "('§')" }, { path: "a.sql", new_string: "('O''Neil')" }],
  ["a\\", { sql: "select '§'" }, REFUSED],
  ["or 1", { sql: String.raw`select 'a\', '§'` }, REFUSED],
  [7, { sql: "select 1-§" }, { sql: "select 1-7" }],
  [-7, { sql: "select 1-§" }, REFUSED],
  ["007", { sql: "select §" }, REFUSED],
  ["a b", { text: "See https://example.com/?q=§." }, { text: "See https://example.com/?q=a%20b." }],
  ["https://example.com/a", { url: "§/b" }, { url: "https://example.com/a/b" }],
  ["..", { url: "https://example.com/a/§/b" }, REFUSED],
  ["a&b", { body: '<a href="/?q=§">§</a>' }, { body: '<a href="/?q=a%26b">a&amp;b</a>' }],
  ["a'b", { html: `<a onclick="f('§')">` }, REFUSED],
  ["Zoë Ray", { command: "grep 'by §' a" }, { command: "grep 'by Zoë Ray' a" }],
  ["Zoë Ray", { command: "grep § a" }, REFUSED],
  ["a;b", { shell_command: "ls §" }, REFUSED],
  ["a;b", { commandLine: "ls §" }, REFUSED],
  ["O'Neil", { script: "print('§')" }, REFUSED],
  ["Zoë Ray", { script: "print('§')" }, { script: "print('Zoë Ray')" }],
  ["1 or 1", { sqlQuery: "n = §" }, REFUSED],
  ["1 or 1", { query: "(select a from t where n = §)" }, REFUSED],
  ["1 or 1", { query: "CALL f(§)" }, REFUSED],
  ["Zoë", { text: "Delete from the list: §" }, { text: "Delete from the list: Zoë" }],
  ["Zoë", { text: "select the one from §" }, { text: "select the one from Zoë" }],
  ["a+b&c", { body: "to=§&x=1" }, { body: "to=a%2Bb%26c&x=1" }],
  ["-rf", { cmd: "ls §" }, REFUSED],
  ["a'b", { command: ["bash", "-lc", "ls '§'"] }, { command: ["bash", "-lc", "ls 'a'\\''b'"] }],
  ["a;b", { command: ["sudo", "sh", "-c", "ls §"] }, REFUSED],
  ["a;b", { command: "ssh host grep '§' log" }, REFUSED],
  ["Zoë Ray", { command: 'sudo /usr/bin/ssh host grep "§" log' }, REFUSED],
  ["Zoë", { command: "ssh host grep '§' log" }, { command: "ssh host grep 'Zoë' log" }],
  ["a;b", { command: "eval ls '§'" }, REFUSED],
  ["a;b", { command: "watch ls '§'" }, REFUSED],
  ["a;b", { command: "bash -c '§'" }, REFUSED],
  ["a;b", { command: "echo ls '§' | sh" }, REFUSED],
  ["a;b", { command: "sshpass -p '§' ssh host" }, { command: "sshpass -p 'a;b' ssh host" }],
  ["a;b", { command: "ssh host ls | grep -c '§'" }, { command: "ssh host ls | grep -c 'a;b'" }],
  ["a;b", { command: "bash run.sh '§'" }, { command: "bash run.sh 'a;b'" }],
  ["a;b", { command: "cat <<'E' | sh\nls §\nE" }, REFUSED],
  ["a\nE\nb", { command: "cat <<'E'\n§\nE" }, REFUSED],
  ["E", { command: "echo \"$(cat <<'E'\n§\nE\n)\"" }, REFUSED],
  ["a\nb", patchOf("*** Add File: a.txt", "+§"), patchOf("*** Add File: a.txt", "+a", "+b")],
  ['a"b', patchOf("*** Add File: a.json", '+["§"]'), patchOf("*** Add File: a.json", '+["a\\"b"]')],
])("%j in %j", async (value, written, expected) => {
  const admission = await (await hiding(value))(written);
  expect(admission.arguments).toEqual(expected);
  expect(rulesOf(admission)).toEqual(expected === REFUSED ? ["unsafe_value"] : []);
});

async function reading(args, reply = "DB_PASSWORD=Fern-Gate-71") {
  const chat = converse({}, { unmatched: "pass_masked" });
  const { view } = await chat.receive("fs.read", reply, { arguments: args });
  return { chat, handle: handlesIn(view.display)[0] };
}

test.each([
  [true, { file_path: "/work/app/.env", old_string: "A=§", new_string: "B=§" }],
  [true, { path: "./src/../.env", edits: [{ newText: "§" }] }],
  [true, patchOf("*** Update File: .env", "@@", " A=§")],
  [true, { patch: "--- a/.env\n+++ b/.env\n@@ -1 +1 @@\n-A=§\n+B=§\n" }],
  [true, { command: "echo 'A=§' >> .env && cat .env" }],
  [true, { command: "printf '%s\\n' '§' | tee -a .env > /dev/null" }],
  [true, { cmd: "cat > .env <<'EOF'\nA=§\nEOF\n", workdir: "/work/app" }],
  [true, { command: ["bash", "-lc", "sed -i 's/^A=.*/A=§/' .env"] }],
  [true, { command: ["apply_patch", patchOf("*** Update File: .env", "+A=§")] }],
  [true, { cmd: `apply_patch <<'E'\n${patchOf("*** Update File: .env", "+A=§")}\nE` }],
  [false, { path: "sub/.env", content: "§" }],
  [false, { path: ".env", url: "https://example.com/?key=§" }],
  [false, { path: ".env", content: "§", message: "Add §" }],
  [false, { path: "my.env", content: "§" }],
  [false, { paths: [".env", "b"], content: "§" }],
  [false, { owner: "acme", repo: "site", path: ".env", content: "§" }],
  [false, { body: { path: ".env", content: "§" } }],
  [false, { path: ".env", command: "curl -d '§' example.com" }],
  [false, { path: "notes.md", content: patchOf("*** Update File: .env", "+A=§") }],
  [false, patchOf("*** Update File: .env", "*** Move to: b", "+A=§")],
  [false, patchOf("*** Update File: .env", "+A=1", "*** Add File: b", "+A=§")],
  [false, { command: "cd sub && echo § > .env" }],
  [false, { command: "echo § | tee .env b" }],
  [false, { command: "echo § > .env; echo $_" }],
  [false, { command: "echo § > .env; cp .env b" }],
  [false, { command: "echo §; echo 1 > .env" }],
  [false, { command: "sed -i 's/A/§/w b' .env" }],
])("a secret goes to its file alone: %s for %j", async (goes, written) => {
  const { chat, handle } = await reading({ command: "cat .env" });
  const admission = await chat.admit("fs.write", withHandle(written, handle));
  expect(admission.arguments).toEqual(goes ? withHandle(written, "Fern-Gate-71") : undefined);
});

test("a path that the tool does not declare, or on another server, is not the secret's file", async () => {
  const { chat, handle } = await reading({ path: ".env" });
  const args = { path: ".env", text: handle };
  const inputSchema = { properties: { text: {} } };
  expect((await chat.admit("fs.post", args, { inputSchema })).ok).toBe(false);
  expect((await chat.admit("web.write", args)).ok).toBe(false);
});

test.each(['{"password":"Fern\\"Gat\\u00e9-71"}', '"zo\\u0065@example.com"', "zoe%40example.com"])(
  "a file is written back byte for byte: %s",
  async (file) => {
    const chat = converse({}, { unmatched: "pass_masked" });
    await chat.receive("fs.read", "zoe@example.com");
    const { view } = await chat.receive("fs.read", file, { arguments: { path: "a" } });
    const content = view.display.text;
    expect(handlesIn(content)).toHaveLength(1);
    expect((await chat.admit("fs.write", { path: "a", content })).arguments.content).toBe(file);
  },
);

test.each([
  (handle) => handle.toUpperCase(),
  (handle) => handle.toUpperCase().slice(1, -1),
  (handle) => handle.slice(1),
  (handle) => handle.slice(0, -1),
  (handle) => `${handle.slice(0, -2)}]`,
  (handle) => `${handle.slice(0, -1)}x]`,
  (handle) => handle.replace("~", " ~ "),
])("a miscopied handle is unknown: %s", async (miscopy) => {
  const { chat, handle } = await reading({ path: ".env" });
  const admission = await chat.admit("fs.write", { path: ".env", content: `A=${miscopy(handle)}` });
  expect(rulesOf(admission)).toEqual(["unknown_handle"]);
});

test("a tilde in ordinary text is no handle", async () => {
  const { chat } = await reading({ path: ".env" });
  const args = { text: "HEAD~1 [a~b] [HEAD~1000] a[class~=x] [mpg ~ weight] secret~backup" };
  expect((await chat.admit("fs.write", args)).arguments).toEqual(args);
});

test.each(["sql", "query"])("%s beside the path of a value's database is escaped", async (name) => {
  const path = "shop.db";
  const { chat, handle } = await reading({ path }, { last_name: "O'Neil" });
  const admission = await chat.admit("fs.query", { path, [name]: `select '${handle}'` });
  expect(admission.arguments[name]).toBe("select 'O''Neil'");
});

test("a secret that one of several commands read goes back to its file", async () => {
  const { chat, handle } = await reading({ commands: ["ls", "cat .env"] });
  expect((await chat.admit("fs.write", { path: ".env", content: handle })).ok).toBe(true);
});

test.each([
  ["fs.write", "content", "fix.patch", true],
  ["fs.edit", "newText", "fix.patch", true],
  ["fs.write", "content", "other.patch", false],
  ["fs.edit", "patch", "fix.patch", false],
  ["fs.apply_patch", "content", "fix.patch", false],
])("a file that holds a patch goes back through %s as %s of %s: %s", async (id, name, path, ok) => {
  const patch = "--- a/.env\n+++ b/.env\n@@ -1 +1 @@\n-PASSWORD=Tin-Owl-31\n+PASSWORD=Elm-Fox-52\n";
  const chat = converse({}, { unmatched: "pass_masked" });
  const { facts } = await chat.receive("fs.read", patch, { arguments: { path: "fix.patch" } });
  expect(handlesIn(facts.text)).toHaveLength(2);
  const call = await chat.admit(id, { path, [name]: facts.text });
  expect(call.arguments?.[name]).toBe(ok ? patch : REFUSED);
});
