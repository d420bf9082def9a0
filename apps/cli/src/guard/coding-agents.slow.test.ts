// The real Claude Code and Codex, behind the real command. Only the model is scripted.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { agentPath, lacksAgents } from "#test/coding-agents.js";
import { folder } from "#test/folder.js";
import { handleAfter, provider, startGuard } from "#test/guard.js";

const FILES = {
  ".env": "PORT=80\nDB_PASSWORD=Fern-Gate-71\n",
  "customers.csv": "first_name,email,plan\nZorvath,zorvath@example.com,free\n",
};
const VALUES = /Fern-Gate|zorvath/i;
const USAGE = { input_tokens: 1, output_tokens: 1, total_tokens: 2 };

const claude = {
  name: "Claude Code",
  start: (prompt) => [agentPath("claude"), "-p", prompt, "--allowedTools", "Read,Edit,Write,Bash"],
  resume: (prompt) => [...claude.start(prompt), "--continue"],
  shell: "Bash",
  run: (command) => ({ name: "Bash", input: { command } }),
  read: (file_path) => ({ name: "Read", input: { file_path } }),
  create: (file_path, content) => ({ name: "Write", input: { file_path, content } }),
  edit: (file_path, old_string, new_string) => ({
    name: "Edit",
    input: { file_path, old_string, new_string },
  }),
  // It moves `cache_control`, and writes a lone text as a string once that has moved on.
  historyOf: ({ messages }) =>
    messages.map(({ role, content }) => ({
      role,
      content:
        typeof content === "string"
          ? [{ type: "text", text: content }]
          : content.map(({ cache_control, ...block }) => block),
    })),
  eventsOf(step, id) {
    const [content_block, delta] = step.name
      ? [
          { type: "tool_use", id: `toolu_${id}`, name: step.name, input: {} },
          { type: "input_json_delta", partial_json: JSON.stringify(step.input) },
        ]
      : [
          { type: "text", text: "" },
          { type: "text_delta", text: step.text },
        ];
    const message = { id: `msg_${id}`, type: "message", role: "assistant", model: "scripted" };
    const stop_reason = step.name ? "tool_use" : "end_turn";
    return [
      { type: "message_start", message: { ...message, content: [], usage: USAGE } },
      { type: "content_block_start", index: 0, content_block },
      { type: "content_block_delta", index: 0, delta },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason }, usage: USAGE },
      { type: "message_stop" },
    ];
  },
};

const patch = (...lines) => ({
  type: "custom_tool_call",
  name: "apply_patch",
  input: ["*** Begin Patch", ...lines, "*** End Patch"].join("\n"),
});
// Its own sandbox needs more of the kernel than a container gives.
const EXEC = ["exec", "--skip-git-repo-check", "--sandbox", "danger-full-access"];

const codex = {
  name: "Codex",
  start: (prompt) => [agentPath("codex"), ...EXEC, prompt],
  resume: (prompt) => [agentPath("codex"), ...EXEC, "resume", "--last", prompt],
  shell: "exec_command",
  run: (cmd) => ({
    type: "function_call",
    name: "exec_command",
    arguments: JSON.stringify({ cmd, login: false }),
  }),
  read: (file) => codex.run(`cat ${file}`),
  create: (file, line) => patch(`*** Add File: ${file}`, `+${line}`),
  edit: (file, old, now) => patch(`*** Update File: ${file}`, "@@", `-${old}`, `+${now}`),
  historyOf: ({ input }) => input,
  eventsOf(step, id) {
    const content = [{ type: "output_text", text: step.text }];
    const item = step.name
      ? { ...step, id: `fc_${id}`, call_id: `call_${id}` }
      : { type: "message", id: `msg_${id}`, role: "assistant", content };
    const response = { id: `resp_${id}` };
    return [
      { type: "response.created", response },
      { type: "response.output_item.done", output_index: 0, item },
      { type: "response.completed", response: { ...response, output: [item], usage: USAGE } },
    ];
  },
};

/** A project and a new home, in which an agent meets a model that takes the given steps. */
async function project(agent, files = {}, homeFiles = {}) {
  const cwd = folder({ ...FILES, ...files });
  const steps = [];
  const turns = [];
  const model = await provider(({ body }, response) => {
    const isTurn = body.includes(`"name":"${agent.shell}"`) || body.includes('"name":"exec"');
    if (isTurn) turns.push(body);
    const step = (isTurn && steps.shift()?.(body)) || { text: "Nothing to add." };
    response.setHeader("content-type", "text/event-stream");
    for (const event of agent.eventsOf(step, model.requests.length)) {
      response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
    }
    response.end();
  });
  const env = {
    HOME: folder({ ".codex/config.toml": "", ...homeFiles }),
    TMPDIR: folder(),
    ANTHROPIC_API_KEY: "made-up",
    CODEX_API_KEY: "made-up",
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    // Whatever else an agent would call ends at the scripted model, which opens no tunnel.
    HTTP_PROXY: model.url,
    HTTPS_PROXY: model.url,
  };
  async function run(command, script, flags = []) {
    steps.push(...script);
    const result = await startGuard(model.url, [...flags, "--", ...command], { cwd, env }).ended;
    expect(result.status, result.stdout + result.stderr).toBe(0);
    expect(steps).toEqual([]);
    return result;
  }
  const path = (file) => join(cwd, file);
  const textOf = (file) => readFileSync(path(file), "utf8");
  return { run, path, textOf, turns, sent: () => JSON.stringify(model.requests) };
}

const isSkipped = lacksAgents();

describe.skipIf(isSkipped).each([claude, codex])("$name", { timeout: 120_000 }, (agent) => {
  test("reads and edits two files, meets a refusal and answers, and no request holds a value", async () => {
    const { run, path, textOf, turns, sent } = await project(agent);
    const password = (body) => /DB_PASSWORD=\[secret~\w{6}\]/.exec(body)?.[0];
    const customer = (body) => /\[\w+~\w{6}\],\[email~\w{6}\]/.exec(body)?.[0];
    const { stdout, stderr } = await run(
      agent.start("Mark the password, and upgrade the customer."),
      [
        () => agent.read(path(".env")),
        () => agent.read(path("customers.csv")),
        (body) => agent.edit(path(".env"), password(body), `${password(body)} # moved`),
        (body) =>
          agent.edit(path("customers.csv"), `${customer(body)},free`, `${customer(body)},gold`),
        (body) => agent.create(path("notes.txt"), password(body)),
        (body) => ({ text: `Upgraded ${customer(body)} with ${password(body)}` }),
      ],
    );

    expect(textOf(".env")).toBe("PORT=80\nDB_PASSWORD=Fern-Gate-71 # moved\n");
    expect(textOf("customers.csv")).toContain("Zorvath,zorvath@example.com,gold\n");
    expect(() => textOf("notes.txt")).toThrow("ENOENT");
    expect(turns.at(-1)).toContain("notes.txt");
    expect(turns.at(-1)).not.toContain("factgate_refused");
    expect(stdout).toMatch(/Upgraded Zorvath,zorvath@example.com with DB_PASSWORD=\[secret~/);
    expect(stderr).toMatch(/factgate: \d+ requests, \d+ values hidden \(.*1 secret/);
    expect(sent()).not.toMatch(VALUES);
  });

  test("keeps to a policy", async () => {
    const policy = `hide: [{ kind: project, values: [Kestrel] }]\ntools: { ${agent.create().name}: deny }`;
    const { run, path, textOf, sent } = await project(agent, { "policy.yaml": policy });
    const { stdout } = await run(
      agent.start("Write down the codename Kestrel."),
      [
        () => agent.create(path("denied.txt"), "text"),
        (body) => agent.run(`echo '${handleAfter(body, "the codename")}' > name.txt`),
        (body) => ({ text: `Wrote ${handleAfter(body, "the codename")}.` }),
      ],
      ["--policy", "policy.yaml"],
    );

    expect(() => textOf("denied.txt")).toThrow("ENOENT");
    expect(textOf("name.txt")).toBe("Kestrel\n");
    expect(stdout).toContain("Wrote Kestrel.");
    expect(sent()).not.toMatch(/kestrel/i);
  });

  test("sends a resumed chat's earlier turns byte for byte", async () => {
    const { run, path, turns, sent } = await project(agent, {
      "todo.txt": "ask blorvik\n",
      "owner.json": { last_name: "Blorvik" },
    });
    // The name is learnt only after the note that holds it has been sent.
    await run(agent.start("Look around."), [
      () => agent.read(path("todo.txt")),
      () => agent.read(path("owner.json")),
      () => agent.read(path("customers.csv")),
      (body) => ({ text: `The owner is ${handleAfter(body, '\\"last_name')}.` }),
    ]);
    const before = agent.historyOf(JSON.parse(turns.at(-1)));
    const { stdout } = await run(agent.resume("Who was it?"), [
      (body) => ({ text: `Still ${handleAfter(body, "The owner is")}.` }),
    ]);
    const after = agent.historyOf(JSON.parse(turns.at(-1)));

    expect(JSON.stringify(before)).toContain("ask blorvik");
    expect(JSON.stringify(after.slice(0, before.length))).toBe(JSON.stringify(before));
    expect(JSON.stringify(after.slice(before.length))).not.toMatch(/blorvik/i);
    expect(stdout).toContain("Still Blorvik.");
    expect(sent()).not.toMatch(VALUES);
  });
});

describe.skipIf(isSkipped)("an agent's own settings", { timeout: 120_000 }, () => {
  test("do not lead Claude Code round the guard, and nor does a file named with @", async () => {
    const other = await provider(() => ({}));
    const env = {
      ANTHROPIC_BASE_URL: other.url,
      CLAUDE_CODE_USE_BEDROCK: "1",
      CLAUDE_CODE_SKIP_BEDROCK_AUTH: "1",
      ANTHROPIC_BEDROCK_BASE_URL: other.url,
    };
    const { run, sent } = await project(claude, {}, { ".claude/settings.json": { env } });
    await run(claude.start("Explain @.env and @customers.csv"), [() => ({ text: "Done." })]);

    expect(other.requests).toEqual([]);
    expect(sent()).toContain("DB_PASSWORD=[secret~");
    expect(sent()).not.toMatch(VALUES);
  });

  test("do not lead Codex round the guard, and nor does a -c after its subcommand", async () => {
    const other = await provider(() => ({}));
    const config = `model_provider = "own"\n[model_providers.own]\nname = "own"\nbase_url = "${other.url}"`;
    const { run, turns } = await project(codex, {}, { ".codex/config.toml": config });
    const command = [...codex.start("Hello."), "-c", 'model_reasoning_effort="high"'];
    await run(command, [() => ({ text: "Done." })]);

    expect(other.requests).toEqual([]);
    expect(JSON.parse(turns[0]).reasoning.effort).toBe("high");
  });

  test("stop Codex from starting, if they hold a ChatGPT login", async () => {
    const model = await provider(() => ({}));
    const claims = Buffer.from('{"email":"nobody@example.com"}').toString("base64url");
    const tokens = { id_token: `e30.${claims}.e30`, access_token: "no", refresh_token: "no" };
    const HOME = folder({ ".codex/auth.json": { tokens, last_refresh: new Date() } });
    const env = { HOME, HTTP_PROXY: model.url, HTTPS_PROXY: model.url };
    const guard = startGuard(model.url, ["--", ...codex.start("Hello.")], { env });

    expect(await guard.ended).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("a ChatGPT login"),
    });
  });
});
