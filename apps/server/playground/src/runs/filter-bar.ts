import { element } from "../shell/dom.js";
import { latestOnly } from "../shell/latest-only.js";
import { type Filter, STATUSES } from "./address.js";
import { readFormatNames } from "./requests.js";

export interface FilterBar {
  readonly nodes: readonly HTMLElement[];
  show(filter: Filter): void;
  loadFormats(): void;
}

export function createFilterBar(onChange: (filter: Filter) => void): FilterBar {
  const onchange = () => onChange({ status: status.value, format: format.value });
  const status = element("select", { onchange }, new Option("any", ""));
  const format = element("select", { onchange }, new Option("any", ""));
  offer(status, STATUSES);
  const formats = latestOnly(
    readFormatNames,
    (names) => offer(format, names),
    // The list of runs is asked for at the same time, and says what is wrong.
    () => {},
  );
  return {
    nodes: [labelled("Status", status), labelled("Format", format)],
    show(filter) {
      // A run keeps the name of a format that the server no longer has.
      offer(format, [filter.format]);
      status.value = filter.status;
      format.value = filter.format;
    },
    loadFormats: formats.ask,
  };
}

function offer(select: HTMLSelectElement, values: readonly string[]): void {
  const offered = new Set(Array.from(select.options, ({ value }) => value));
  for (const value of values) if (!offered.has(value)) select.add(new Option(value, value));
}

function labelled(text: string, select: HTMLSelectElement): HTMLElement {
  return element("label", {}, text, select);
}
