import type { RunReceipt } from "@factgate/client";
import { element } from "../shell/dom.js";
import { createRunRow, type OnToggle, type RunRow } from "./run-row.js";

export interface RunRows {
  readonly node: HTMLElement;
  all(): RunRow[];
  find(id: string | undefined): RunRow | undefined;
  /** A run that is shown already keeps its row, open or closed, and the focus in it. */
  show(receipts: readonly RunReceipt[]): void;
}

export function createRunRows(id: string, onToggle: OnToggle): RunRows {
  const node = element("div", { id });
  let rows = new Map<string | undefined, RunRow>();

  function show(receipts: readonly RunReceipt[]): void {
    const before = rows;
    rows = new Map();
    for (const receipt of receipts) {
      const row = before.get(receipt.id) ?? createRunRow(receipt, onToggle);
      row.update(receipt);
      rows.set(receipt.id, row);
    }
    for (const [runId, row] of before) if (!rows.has(runId)) row.node.remove();

    let next = node.firstElementChild;
    for (const row of rows.values()) {
      if (row.node === next) next = next.nextElementSibling;
      else node.insertBefore(row.node, next);
    }
  }

  return { node, show, all: () => [...rows.values()], find: (runId) => rows.get(runId) };
}
