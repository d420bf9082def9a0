import { getOwn, isObject } from "@factgate/path/internal";
import { bindRequest, extractorFromEnv, mediaFile, settleRun } from "@factgate/receipt";
import { evidenceItem } from "@factgate/receipt/internal";
import * as z from "zod";
import { FAILED, Failure } from "../failure.js";
import type { OutputMode } from "../flags.js";
import { readOutputJson } from "../input.js";
import { print, printJson } from "../terminal.js";
import { formatReceipt } from "./format-receipt.js";

const runFile = z.strictObject({
  request: z.unknown().optional(),
  format: z.unknown().optional(),
  artifacts: z.array(z.object(mediaFile.shape).partial().required({ type: true, url: true })),
  text: z.string().nullish(),
  submitted: z.unknown().optional(),
  evidence: z.array(evidenceItem).optional(),
});

export async function settle(file: string, flags: { output: OutputMode }): Promise<void> {
  const { rounded, exact } = await readOutputJson(file, (run) => getOwn(run, "submitted"));
  const parsed = runFile.safeParse(withExactData(rounded, exact));
  if (!parsed.success) {
    const faults = parsed.error.issues.map(
      ({ path, message }) => `#/${path.join("/")}: ${message}`,
    );
    throw new Failure("invalid_request", `${file}: ${faults.join("; ")}`);
  }
  const { request, format, ...run } = parsed.data;
  const extractor = await extractorFromEnv(process.env);
  const receipt = await settleRun(bindRequest(request, format), run, { extractor });
  if (receipt.output_error) process.exitCode = FAILED;
  await (flags.output === "json" ? printJson(receipt) : print(formatReceipt(receipt)));
}

/** A long id in the input or the evidence has to keep its digits to be seen. */
function withExactData(rounded: unknown, exact: unknown): unknown {
  if (!isObject(rounded)) return rounded;
  const input = getOwn(getOwn(exact, "request"), "input");
  const request = isObject(rounded.request) ? { ...rounded.request, input } : rounded.request;
  return { ...rounded, request, evidence: getOwn(exact, "evidence") };
}
