import { mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { type Client, createClient, type Run } from "@factgate/client";
import { startChild } from "@factgate/mcp/internal";
import { cutText } from "@factgate/path/internal";
import { FAILED, Failure, hasCode, NOT_DONE } from "../failure.js";
import type { OutputMode } from "../flags.js";
import { parseJsonOf, readText } from "../input.js";
import { formatReceipt } from "../output/format-receipt.js";
import { plain, print, printJson, printProblem } from "../terminal.js";
import { rethrowAsFailure } from "./client-failure.js";
import { handInFolder } from "./hand-in.js";
import { lastLinesOf } from "./last-lines.js";
import { listFiles } from "./list-files.js";

interface Flags {
  readonly server: string;
  readonly format: string;
  readonly request?: string;
  readonly output: OutputMode;
}

interface Closing {
  text?: string;
  error?: string;
}

/** The server keeps no more than this. */
const MAX_TEXT_BYTES = 1024 * 1024;

export async function run(command: string[], flags: Flags): Promise<void> {
  const server = flags.server.replace(/\/+$/, "");
  if (!/^https?:\/\//.test(server) || !URL.canParse(server)) {
    throw new Failure("usage", "--server must be an http or https URL.");
  }
  const { FACTGATE_API_KEY: apiKey, FACTGATE_API_KEYS, ...inherited } = process.env;
  const created = await createClient({ url: server, apiKey })
    .runs.create({ format: flags.format, json: await readRequest(flags.request) })
    .catch(rethrowAsFailure);

  const { id, agent } = created;
  const client = createClient({ url: server, token: agent.token });
  const folder = await mkdtemp(join(tmpdir(), "factgate-run-"));
  const env = {
    ...inherited,
    FACTGATE_RUN_URL: `${server}/v1/runs/${id}`,
    FACTGATE_RUN_TOKEN: agent.token,
    FACTGATE_MCP_URL: agent.mcp_url,
    FACTGATE_OUT: folder,
  };
  const closing = await work(command, env, agent).catch((error): Closing => {
    process.exitCode = NOT_DONE;
    return { error: reported(error) };
  });
  const fault = await deliver(folder, created, client);

  const receipt = await client.runs
    .finish(id, { ...closing, error: closing.error ?? fault })
    .catch(rethrowAsFailure);
  if (fault || receipt.error || receipt.output_error) process.exitCode ??= FAILED;
  await (flags.output === "json"
    ? printJson({ ...receipt, metadata: created.metadata })
    : print(`${plain(id)}\n${formatReceipt(receipt)}`));
}

/** As text, so that its long integers reach the server as they were written. */
async function readRequest(file: string | undefined): Promise<string> {
  if (file === undefined) return "{}";
  const text = await readText(file);
  await parseJsonOf(file, text);
  return text;
}

async function work(
  command: string[],
  env: NodeJS.ProcessEnv,
  { prompt, token }: Run["agent"],
): Promise<Closing> {
  const child = await startChild(command, { env, stderr: "pipe" });
  const lastLines = child.stderr && lastLinesOf(child.stderr, token);
  child.stdin.end(prompt);
  const text = await readClosingText(child.stdout);
  const { code, signal } = await child.exited;
  const said = await lastLines;
  if (code === 0) return { text };
  const ending = `The program ended with ${signal ?? `exit code ${code}`}.`;
  return { text, error: said ? `${ending} Its stderr ended with:\n${said}` : ending };
}

async function readClosingText(stdout: Readable): Promise<string> {
  let start = "";
  let size = 0;
  for await (const chunk of stdout.setEncoding("utf8")) {
    if (size < MAX_TEXT_BYTES) start += chunk;
    size += Buffer.byteLength(chunk);
  }
  return cutText(start, size, MAX_TEXT_BYTES);
}

/** Gives the reason if handing in failed. The folder is kept if anything in it was not uploaded. */
async function deliver(folder: string, created: Run, client: Client): Promise<string | undefined> {
  const sayKept = () => printProblem(`The program's files are kept in ${folder}.`);
  try {
    const { files, others } = await listFiles(folder);
    for (const name of others) printProblem(`${name} is not a regular file, and was not uploaded.`);
    await handInFolder(folder, files, created, client);
    if (others.length > 0) sayKept();
    else await rm(folder, { recursive: true, force: true });
    return undefined;
  } catch (error) {
    const reason = reported(error);
    if ((await readdir(folder).catch(() => [])).length > 0) sayKept();
    return reason;
  }
}

function reported(error: unknown): string {
  if (!hasCode(error)) throw error;
  printProblem(error.message);
  return error.message;
}
