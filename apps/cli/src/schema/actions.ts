import { compileValidator, type Target, toStrict } from "@factgate/schema-subset";
import { checkDocument } from "@factgate/schema-subset/internal";
import { FAILED } from "../failure.js";
import type { OutputMode } from "../flags.js";
import { formatViolations } from "../format-violations.js";
import { readOutputJson } from "../input.js";
import { counted, plain, print, printJson } from "../terminal.js";
import { isFileName, replaceFile } from "../write-file.js";
import { readSchema } from "./read-schema.js";

interface Flags {
  readonly target?: Target;
}

export async function check(file: string, flags: Flags & { output: OutputMode }): Promise<void> {
  const { target } = flags;
  const violations = checkDocument(await readSchema(file), { target });
  if (violations.length > 0) process.exitCode = FAILED;
  if (flags.output === "json") return printJson({ violations });
  if (violations.length === 0) {
    return print(`The schema ${target ? `keeps the rules of ${target}` : "is in the subset"}.`);
  }
  const command = `factgate schema strict${target ? ` --target ${target}` : ""}`;
  const hint = violations[0]?.rule === "not_a_schema" ? "" : ` ${command} can rewrite the schema.`;
  const total = `${counted(violations.length, "violation")}.${hint}`;
  await print([...formatViolations(violations, process.stdout), total].join("\n"));
}

export async function strict(
  file: string,
  { out, target }: Flags & { out?: string },
): Promise<void> {
  const { schema, notes } = toStrict(await readSchema(file), { target });
  await (isFileName(out)
    ? replaceFile(out, `${JSON.stringify(schema, null, 2)}\n`, [file])
    : printJson(schema));
  for (const { path, change, lossy } of notes) {
    console.error(plain(`${path}: ${change}${lossy ? " (lossy)" : ""}`));
  }
}

export async function decode(file: string, flags: Flags & { schema: string }): Promise<void> {
  const rewrite = toStrict(await readSchema(flags.schema), { target: flags.target });
  const { rounded: answer } = await readOutputJson(file, (whole) => whole);
  const violations = compileValidator(rewrite.schema)(answer);
  if (violations.length === 0) return printJson(rewrite.decode(answer));
  console.error(formatViolations(violations, process.stderr).join("\n"));
  process.exitCode = FAILED;
}
