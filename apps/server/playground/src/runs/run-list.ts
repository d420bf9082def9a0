import { messageOf } from "../shell/api.js";
import { button, element } from "../shell/dom.js";
import { currentKey } from "../shell/key.js";
import { latestOnly } from "../shell/latest-only.js";
import { createStatus } from "../shell/status.js";
import { counted } from "../shell/wording.js";
import { type Filter, queryOf } from "./address.js";
import { exampleReceipts } from "./example-receipts.js";
import { type RunPage, readBackTo, readPage } from "./requests.js";
import type { RunRows } from "./run-rows.js";

export interface RunList {
  readonly status: HTMLElement;
  readonly footer: HTMLElement;
  /** Under the same filter, it reaches as far back as before. */
  load(filter: Filter): void;
  cancel(): void;
  clear(): void;
}

/** Fills `rows` with the runs that pass a filter, a page at a time. `onLoad` follows each answer. */
export function createRunList(rows: RunRows, onLoad: () => void): RunList {
  const status = createStatus("runs-status");
  const olderStatus = createStatus("runs-older-status");
  const olderButton = Object.assign(button("Show older runs", showOlder), { hidden: true });
  let filter: Filter = { status: "", format: "" };
  /** What the server gave under `filter`. The rows may still be those of the filter before. */
  let loaded: RunPage | undefined;

  const newest = latestOnly(
    (signal) => readBackTo(loaded?.data.at(-1), filter, signal),
    (page) => {
      show(page);
      onLoad();
    },
    (error) => {
      const isKept = rows.all().length > 0;
      status.say("bad", `${messageOf(error)}${isKept ? " This list is out of date." : ""}`);
    },
  );

  const older = latestOnly(
    (signal) => readPage(filter, { cursor: loaded?.next_cursor }, signal),
    (page) => {
      const hadFocus = document.activeElement === olderButton;
      show({ ...page, data: [...rows.all().map((row) => row.receipt()), ...page.data] });
      onLoad();
      if (hadFocus) rows.find(page.data[0]?.id)?.node.querySelector("summary")?.focus();
    },
    (error) => olderStatus.say("bad", messageOf(error)),
  );

  function showOlder(): void {
    newest.cancel();
    olderStatus.waiting(false);
    void older.ask();
  }

  function show(page: RunPage): void {
    loaded = page;
    const isUnused = page.data.length === 0 && queryOf(filter).size === 0;
    rows.show(isUnused ? exampleReceipts() : page.data);
    status.say("quiet", isUnused ? describeNone() : describe(page));
    olderStatus.say("quiet", "");
    olderButton.hidden = page.next_cursor === null;
  }

  function cancel(): void {
    newest.cancel();
    older.cancel();
    olderStatus.say("quiet", "");
  }

  function forget(): void {
    loaded = undefined;
    olderButton.hidden = true;
  }

  return {
    status: status.node,
    footer: element("div", { className: "older" }, olderButton, olderStatus.node),
    load(next) {
      cancel();
      if (`${queryOf(next)}` !== `${queryOf(filter)}`) forget();
      filter = next;
      status.waiting(rows.all().length > 0);
      void newest.ask();
    },
    cancel,
    clear() {
      forget();
      rows.show([]);
    },
  };
}

function describe({ data, next_cursor }: RunPage): string {
  if (data.length === 0) return "No run passes this filter.";
  const runs = counted(data.length, "run");
  return next_cursor ? `The newest ${runs}. There are older ones.` : `${runs}, newest first.`;
}

function describeNone(): string {
  const none = currentKey()
    ? "A key sees only its own runs, and this one has none"
    : "This server has no runs yet";
  return `${none}, so these two are examples. Start one with factgate run -- COMMAND.`;
}
