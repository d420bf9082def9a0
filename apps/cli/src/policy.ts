import { IssueError, loadPolicy, type Policy } from "@factgate/contract-dsl";
import { Failure } from "./failure.js";
import { printProblem } from "./terminal.js";

/** The policy that a flag names. Its issues are told without their lines, which hold what is to be hidden. */
export async function readPolicy(file: string | undefined): Promise<Policy> {
  return file === undefined ? {} : loadPolicy(file).catch(refusePolicy);
}

export function refusePolicy(error: unknown): never {
  if (!(error instanceof IssueError)) throw error;
  for (const line of error.message.split("\n")) printProblem(line);
  throw new Failure("invalid_policy", "The policy cannot be used, so nothing was started.");
}
