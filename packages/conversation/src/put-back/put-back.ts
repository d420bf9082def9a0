import { getOwn, type Violation } from "@factgate/path/internal";
import { findHandles, replaceHandles } from "../arguments/find-handles.js";
import { surveyArguments } from "../arguments/survey.js";
import type { Handle } from "../handles/handle.js";
import type { HandleTable } from "../handles/handle-table.js";
import { mapJson } from "../json-copy.js";
import { fileOf } from "../source.js";

/** One occurrence of a handle in a call. */
export interface Placement {
  readonly pointer: string;
  readonly handle: Handle;
  readonly file: string | undefined;
  readonly isOwnFile: boolean;
}

interface Target {
  readonly table: HandleTable;
  readonly server: string;
  readonly declared: readonly string[] | undefined;
}

export function putBack(given: unknown, { table, server, declared }: Target) {
  const resolved = mapJson(given, {
    text(text) {
      const found = findHandles(text, table);
      const [first] = found;
      if (first?.handle && first.end - first.start === text.length)
        return structuredClone(first.handle.value);
      return replaceHandles(text, found, ({ spelling }) => spelling);
    },
  });
  const isRepeated = ([name, text]: [string, string]): boolean =>
    getOwn(resolved, name) === text && (declared?.includes(name) ?? true);
  const placements = surveyArguments(given, [], table).uses.flatMap(
    ({ pointer, handle }): Placement[] => {
      if (!handle) return [];
      const isOwnFile = handle.sources.some(
        (one) =>
          one.from === "tool" &&
          one.isOpen &&
          one.server === server &&
          one.file &&
          Object.entries(one.file).every(isRepeated),
      );
      return [{ pointer, handle, file: fileOf(resolved)?.path, isOwnFile }];
    },
  );
  const violations: Violation[] = [];
  return { arguments: resolved, placements, violations };
}
