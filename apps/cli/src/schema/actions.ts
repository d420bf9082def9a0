import { checkSchema, compileValidator, toStrict } from "@factgate/schema-subset";
import { FAILED } from "../failure.js";
import type { OutputMode } from "../flags.js";
import { formatViolations } from "../format-violations.js";
import { readOutputJson } from "../input.js";
import { counted, plain, print, printJson } from "../terminal.js";
import { replaceFile } from "../write-file.js";
import { readSchema } from "./read-schema.js";

export async function check(file: string, flags: { output: OutputMode }): Promise<void> {
  const violations = checkSchema(await readSchema(file));
  if (violations.length > 0) process.exitCode = FAILED;
  if (flags.output === "json") return printJson({ violations });
  if (violations.length === 0) return print("The schema is in the subset.");
  const total = `${counted(violations.length, "violation")}. factgate schema strict can rewrite the schema.`;
  await print([...formatViolations(violations, process.stdout), total].join("\n"));
}

export async function strict(file: string, { out }: { out?: string }): Promise<void> {
  const { schema, notes } = toStrict(await readSchema(file));
  await (out
    ? replaceFile(out, `${JSON.stringify(schema, null, 2)}\n`, [file])
    : printJson(schema));
  for (const { path, change, lossy } of notes) {
    console.error(plain(`${path}: ${change}${lossy ? " (lossy)" : ""}`));
  }
}

export async function decode(file: string, flags: { schema: string }): Promise<void> {
  const rewrite = toStrict(await readSchema(flags.schema));
  const answer = await readOutputJson(file, (whole) => whole);
  const violations = compileValidator(rewrite.schema)(answer);
  if (violations.length === 0) return printJson(rewrite.decode(answer));
  console.error(formatViolations(violations, process.stderr).join("\n"));
  process.exitCode = FAILED;
}
