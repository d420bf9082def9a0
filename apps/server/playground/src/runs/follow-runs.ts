import { messageOf } from "../shell/api.js";
import { latestOnly } from "../shell/latest-only.js";
import { createStatus } from "../shell/status.js";
import { readPage, readRun } from "./requests.js";
import type { RunRow } from "./run-row.js";

const PAUSE_MS = 2000;
const RUNNING = { status: "running", format: "" };

export interface Follower {
  /** Says so while runs cannot be kept up to date. */
  readonly node: HTMLElement;
  start(): void;
  stop(): void;
}

/**
 * Keeps up to date the rows that are not settled. It polls, one request at a time: with `?wait=`,
 * six runs would hold all the connections that a browser has to a host, and no new file would show.
 */
export function createFollower(rows: () => RunRow[]): Follower {
  const status = createStatus("runs-following");
  let timer: ReturnType<typeof setTimeout> | undefined;
  const round = latestOnly(
    (signal) => catchUp(document.hidden ? [] : rows().filter((row) => row.canChange()), signal),
    () => goOn(""),
    (error) => goOn(`${messageOf(error)} Runs that are not settled may be out of date.`),
  );

  function goOn(problem: string): void {
    status.say("warn", problem);
    timer = setTimeout(round.ask, PAUSE_MS);
  }

  function stop(): void {
    clearTimeout(timer);
    round.cancel();
  }

  function start(): void {
    stop();
    goOn("");
  }

  return { node: status.node, start, stop };
}

/** One list covers those that still run. Only the others are asked for one by one. */
async function catchUp(rows: readonly RunRow[], signal: AbortSignal): Promise<void> {
  const running = rows.length > 1 ? (await readPage(RUNNING, { limit: 100 }, signal)).data : [];
  for (const row of rows) {
    const { id } = row.receipt();
    const receipt = running.find((one) => one.id === id) ?? (await readRun(id, signal));
    if (!signal.aborted) row.update(receipt);
  }
}
