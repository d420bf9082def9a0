import { appendFileSync } from "node:fs";
import type { ConversationEvent } from "@factgate/conversation";
import { driftWarning } from "@factgate/projection/internal";
import { openPrivateLog } from "./private-log.js";
import { printProblem } from "./terminal.js";

/** Logs each event, and says each drift and a log that cannot be written once. */
export function createEventListener(file: string | undefined): (event: ConversationEvent) => void {
  const log = file === undefined ? undefined : openPrivateLog(file);
  const told = new Set<string>();
  const tellOnce = (problem: string): void => {
    if (!told.has(problem)) printProblem(problem);
    told.add(problem);
  };
  return (event) => {
    for (const drift of event.drift) tellOnce(driftWarning(event.contract ?? event.schema, drift));
    try {
      if (log !== undefined) appendFileSync(log, `${JSON.stringify(event)}\n`);
    } catch {
      tellOnce(`${file} cannot be written, so calls are not logged.`);
    }
  };
}
