import { mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startChild } from "@factgate/mcp/internal";
import type { AgentBrief, Receipt } from "@factgate/receipt";
import { FAILED, hasCode, NOT_DONE } from "../failure.js";
import type { OutputMode } from "../flags.js";
import { parseJsonOf, readText } from "../input.js";
import { formatReceipt } from "../output/format-receipt.js";
import { plain, print, printJson, printProblem } from "../terminal.js";
import { handIn } from "./hand-in.js";
import { type Post, serverClient } from "./server-client.js";

interface Flags {
  readonly server: string;
  readonly format: string;
  readonly request?: string;
  readonly output: OutputMode;
}

interface Created {
  readonly id: string;
  readonly agent: AgentBrief & { readonly token: string; readonly mcp_url: string };
}

interface Closing {
  text?: string;
  error?: string;
}

/** The server keeps no more than this. */
const MAX_TEXT_LENGTH = 1024 * 1024;

export async function run(command: string[], flags: Flags): Promise<void> {
  const server = flags.server.replace(/\/+$/, "");
  const { FACTGATE_API_KEY: key, FACTGATE_API_KEYS, ...inherited } = process.env;
  const path = `/v1/formats/${encodeURIComponent(flags.format)}/runs`;
  const { id, agent } = await serverClient(server, key)<Created>(
    path,
    await readRequest(flags.request),
  );

  const runUrl = `${server}/v1/runs/${id}`;
  const post = serverClient(runUrl, agent.token);
  const folder = await mkdtemp(join(tmpdir(), "factgate-run-"));
  const env = {
    ...inherited,
    FACTGATE_RUN_URL: runUrl,
    FACTGATE_RUN_TOKEN: agent.token,
    FACTGATE_MCP_URL: agent.mcp_url,
    FACTGATE_OUT: folder,
  };
  const closing = await work(command, env, agent.prompt).catch((error): Closing => {
    process.exitCode = NOT_DONE;
    return { error: reported(error) };
  });
  const fault = await deliver(folder, agent.tool !== null, post);

  const body = JSON.stringify({ ...closing, error: closing.error ?? fault });
  const receipt = await post<Receipt>("/finish", body);
  if (fault || receipt.error || receipt.output_error) process.exitCode ??= FAILED;
  await (flags.output === "json"
    ? printJson(receipt)
    : print(`${plain(id)}\n${formatReceipt(receipt)}`));
}

/** As text, so that its long integers reach the server as they were written. */
async function readRequest(file: string | undefined): Promise<string> {
  if (file === undefined) return "{}";
  const text = await readText(file);
  await parseJsonOf(file, text);
  return text;
}

async function work(command: string[], env: NodeJS.ProcessEnv, prompt: string): Promise<Closing> {
  const child = await startChild(command, { env });
  child.stdin.end(prompt);
  let text = "";
  for await (const chunk of child.stdout.setEncoding("utf8")) {
    if (text.length < MAX_TEXT_LENGTH) text += chunk;
  }
  const { code, signal } = await child.exited;
  return code === 0
    ? { text }
    : { text, error: `The program ended with ${signal ?? `exit code ${code}`}.` };
}

/** Gives the reason if the files could not all be handed in. Then the folder is kept. */
async function deliver(
  folder: string,
  hasSchema: boolean,
  post: Post,
): Promise<string | undefined> {
  try {
    await handIn(folder, hasSchema, post);
  } catch (error) {
    const reason = reported(error);
    if ((await readdir(folder).catch(() => [])).length > 0)
      printProblem(`The program's files are kept in ${folder}.`);
    return reason;
  }
  await rm(folder, { recursive: true, force: true });
  return undefined;
}

function reported(error: unknown): string {
  if (!hasCode(error)) throw error;
  printProblem(error.message);
  return error.message;
}
