import type { Command } from "commander";
import { examples, outputFlag } from "../flags.js";

const SCHEMA_FILE = "JSON or YAML: bare, or inside output_schema or response_format";

export function addSchemaCommands(program: Command): void {
  const schema = program
    .command("schema")
    .description("Check a JSON Schema against the strict subset, or rewrite it")
    .addHelpText("after", examples("schema check schema.json"));

  schema
    .command("check")
    .description("List every violation of the subset")
    .argument("<file>", SCHEMA_FILE)
    .addOption(outputFlag())
    .addHelpText("after", examples("schema check schema.json"))
    .action(async (file, flags) => (await import("./actions.js")).check(file, flags));

  schema
    .command("strict")
    .description("Rewrite a schema into the subset")
    .argument("<file>", SCHEMA_FILE)
    .option("--out <file>", "where to write it (default: stdout)")
    .addHelpText("after", examples("schema strict schema.json --out strict.json"))
    .action(async (file, flags) => (await import("./actions.js")).strict(file, flags));

  schema
    .command("decode")
    .description("Map a strict answer back to the original shape")
    .argument("<file>", "the answer, as JSON")
    .requiredOption("--schema <file>", "the original schema")
    .addHelpText("after", examples("schema decode answer.json --schema schema.json"))
    .action(async (file, flags) => (await import("./actions.js")).decode(file, flags));
}
