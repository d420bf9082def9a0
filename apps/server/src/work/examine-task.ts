import { examineOutput, type Submission, type Verdict } from "@factgate/receipt/internal";

const FAILED = {
  path: "#",
  rule: "validation_failed",
  message: "The schema is too complex for this value. Simplify it.",
};

export async function examine(submission: Submission): Promise<Verdict> {
  try {
    return await examineOutput(submission);
  } catch {
    // Such as a pattern that overflows the stack. It would every time, so it is a verdict.
    return { refusal: { rejected_urls: [], violations: [FAILED] } };
  }
}
