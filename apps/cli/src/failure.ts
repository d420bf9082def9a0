import { getOwn } from "@factgate/path/internal";
import { CommanderError } from "commander";
import { formatIssues } from "./format-issues.js";
import { formatViolations } from "./format-violations.js";
import { printProblem } from "./terminal.js";

/** The input was judged and failed. */
export const FAILED = 1;
/** The job could not be done. */
export const NOT_DONE = 2;

/** A user's mistake, told in one sentence. */
export class Failure extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

const VERDICTS = new Set(["no_contract", "ambiguous_match", "invalid_answer", "unrelated_samples"]);

const SYSTEM_CAUSES: Partial<Record<string, string>> = {
  ENOENT: "There is no such file or folder.",
  ENOTDIR: "A part of this path is not a folder.",
  EISDIR: "This is a folder. Name a file.",
  EACCES: "Permission is denied.",
  ENOSPC: "The disk is full.",
  EEXIST: "This file exists. Add --force to replace it.",
  ERR_ENCODING_INVALID_ENCODED_DATA: "This is not UTF-8. Save it again as UTF-8.",
};

/** An error with a stable code: ours or the system's, rather than a bug. */
export function hasCode(error: unknown): error is Error & { code: string } {
  return error instanceof Error && "code" in error && typeof error.code === "string";
}

export function causeOf({ code, message }: Error & { code: string }): string {
  return SYSTEM_CAUSES[code] ?? message;
}

/** Runs work on a file, and names the file in any failure. */
export async function withFile<Value>(file: string, work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    throw failureIn(file, error);
  }
}

/** An error with a code as a failure that names the file, and a bug as it is. */
export function failureIn(file: string, error: unknown): unknown {
  if (!hasCode(error)) return error;
  return new Failure(error.code, `${file === "-" ? "stdin" : file}: ${causeOf(error)}`);
}

/** Tells the user what went wrong, and gives the exit code. */
export async function reportFailure(error: unknown): Promise<number> {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : NOT_DONE;
  if (hasCode(error)) {
    printProblem(error.message);
    const violations = getOwn(getOwn(error, "details"), "violations");
    if (Array.isArray(violations) && violations.length > 1) {
      console.error(formatViolations(violations, process.stderr).join("\n"));
    }
    return VERDICTS.has(error.code) ? FAILED : NOT_DONE;
  }
  const { IssueError } = await import("@factgate/okf");
  if (error instanceof IssueError)
    console.error(await formatIssues(error.issues, "error", process.stderr));
  else console.error(error);
  return NOT_DONE;
}
