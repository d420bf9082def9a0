import { button, element } from "../shell/dom.js";
import { currentKey } from "../shell/key.js";
import type { View } from "../shell/router.js";
import { parseAddress, printAddress } from "./address.js";
import { createFilterBar } from "./filter-bar.js";
import { createFollower } from "./follow-runs.js";
import { createLinkedRun } from "./linked-run.js";
import { createRunList } from "./run-list.js";
import { createRunRows } from "./run-rows.js";

const LEAD = "Each run ends in an object about files that exist, or in the reason why not.";

/** The address holds the filter and the open run, so that a reload and Back bring both back. */
export function runsView(root: HTMLElement): View {
  let address = parseAddress("");
  let keyOfRows = currentKey();
  const listed = createRunRows("receipts", noteToggle);
  const unlisted = createRunRows("linked-run", noteToggle);
  const list = createRunList(listed, openAddressedRun);
  const linked = createLinkedRun(unlisted);
  const follower = createFollower(() => [...unlisted.all(), ...listed.all()]);
  const filters = createFilterBar((filter) => {
    location.hash = printAddress(filter);
  });

  /** Not through `location`, which would have the router load the list again. */
  function noteToggle(id: string, isOpen: boolean): void {
    if (!isOpen && id !== address.id) return;
    address = { ...address, id: isOpen ? id : undefined };
    history.pushState(null, "", printAddress(address));
  }

  function openAddressedRun(): void {
    const row = listed.find(address.id);
    linked.show(row ? undefined : address.id);
    row?.reveal();
  }

  function refresh(): void {
    // Runs belong to a key, and another must not be left looking at them.
    if (keyOfRows !== currentKey()) {
      list.clear();
      linked.show(undefined);
    }
    keyOfRows = currentKey();
    filters.loadFormats();
    list.load(address);
    follower.start();
  }

  function show(hash: string): void {
    const left = listed.find(address.id);
    address = parseAddress(hash);
    if (left && left.receipt().id !== address.id) left.node.open = false;
    filters.show(address);
    refresh();
  }

  function hide(): void {
    list.cancel();
    follower.stop();
  }

  const lead = element("p", { className: "lead" }, LEAD);
  const bar = element(
    "div",
    { className: "filters" },
    ...filters.nodes,
    button("Refresh", refresh),
  );
  root.append(lead, bar, linked.node, list.status, follower.node, listed.node, list.footer);
  return { show, hide, keyChanged: refresh };
}
