import { createRecorder } from "@factgate/mcp/internal";
import { withFile } from "./failure.js";
import { printProblem } from "./terminal.js";

/** What saves results in the folder that `--record` names, if it names one. */
export async function openRecorder(folder: string | undefined) {
  if (folder === undefined) return undefined;
  return withFile(folder, () => createRecorder(folder, printProblem));
}
