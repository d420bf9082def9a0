import type { RunReceipt } from "@factgate/client";
import type { OutputError, Provenance, Receipt } from "@factgate/receipt";
import { formatViolations } from "../format-violations.js";
import { coloursFor, counted, plain } from "../terminal.js";

type Shown = Receipt | Omit<RunReceipt, "metadata">;

/** A receipt for people: the verdict, then the output or the reason, then the files. */
export function formatReceipt(receipt: Shown): string {
  const { status, output, filled_by, output_error, error, artifacts, primary_output_url } = receipt;
  const { bold, green, red } = coloursFor(process.stdout);
  const problem = error ?? output_error;
  const verdict = problem
    ? [`${red(bold(status))}: ${problem.code}`, plain(problem.message), ...reasonsOf(output_error)]
    : [
        green(bold(status)) + (filled_by ? `, filled by the ${filled_by}` : ""),
        JSON.stringify(output, null, 2),
      ];
  return [
    ...verdict,
    ...(receipt.provenance ?? []).map(describeOrigin),
    ...(primary_output_url ? [`Primary output: ${plain(primary_output_url)}`] : []),
    `${counted(artifacts.length, "artifact")} kept`,
    ...artifacts.map(({ type, url }) => `  ${type} ${plain(url)}`),
  ].join("\n");
}

function describeOrigin({ path, source, evidence, at }: Provenance): string {
  return plain(`${path} was seen in ${source} (evidence ${evidence}, at ${at})`);
}

function reasonsOf(error: OutputError | null): string[] {
  if (error?.code !== "output_schema_unsatisfied") return [];
  const { details } = error;
  if ("violations" in details) return formatViolations(details.violations, process.stdout);
  return details.rejected_urls.map((url) => `  rejected ${plain(url)}`);
}
