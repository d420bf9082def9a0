import { messageOf } from "../shell/api.js";
import { element } from "../shell/dom.js";
import { currentKey } from "../shell/key.js";
import { latestOnly } from "../shell/latest-only.js";
import { createStatus } from "../shell/status.js";
import { readRun } from "./requests.js";
import type { RunRows } from "./run-rows.js";

export interface LinkedRun {
  readonly node: HTMLElement;
  /** Without an id, it shows nothing. */
  show(id: string | undefined): void;
}

const NOT_LISTED = "This address names a run that is older than the list, or outside its filter.";
const MISSING = "This address names a run that the server does not have. It may have been deleted.";
const NOT_OURS =
  "This address names a run that your key cannot see. It may belong to another key, or have been deleted.";

/** Shows in `rows` the run that the address names, when the list does not hold it. */
export function createLinkedRun(rows: RunRows): LinkedRun {
  const status = createStatus("linked-run-status");
  let wanted = "";
  const run = latestOnly(
    (signal) => readRun(wanted, signal),
    (receipt) => {
      if (receipt) status.say("quiet", NOT_LISTED);
      else status.say("bad", currentKey() ? NOT_OURS : MISSING);
      rows.show(receipt ? [receipt] : []);
      for (const row of rows.all()) row.reveal();
    },
    (error) => status.say("bad", messageOf(error)),
  );
  const node = element("div", { className: "linked", hidden: true }, status.node, rows.node);

  function show(id: string | undefined): void {
    run.cancel();
    node.hidden = id === undefined;
    if (!rows.find(id)) rows.show([]);
    if (id === undefined) return;
    wanted = id;
    status.waiting(rows.all().length > 0);
    void run.ask();
  }

  return { node, show };
}
