import type { Verdict } from "@factgate/receipt/internal";
import { hasCode } from "../service-error.js";
import type { StoredSubmission } from "../work/examine-task.js";
import type { WorkPool } from "../work/work-pool.js";

export type Examine = (submission: StoredSubmission) => Promise<Verdict>;

/** Examines in a worker. An output that costs too much is refused, but a busy server is no verdict. */
export function examiner(pool: WorkPool): Examine {
  return async (submission) => {
    try {
      return await pool.run("examine", submission);
    } catch (error) {
      if (!hasCode(error, "too_costly")) throw error;
      const violation = { path: "#", rule: "validation_timeout", message: error.message };
      return { refusal: { rejected_urls: [], violations: [violation] } };
    }
  };
}
