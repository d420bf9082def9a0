import type { Target } from "@factgate/schema-subset";
import { type Command, Option } from "commander";
import { examples, outputFlag } from "../flags.js";

const SCHEMA_FILE = "JSON or YAML: bare, or inside a request or a tool definition";

/** The library's own list would load its validators at the start of every command. */
const TARGETS: readonly Target[] = ["openai", "anthropic", "gemini"];

function targetFlag(): Option {
  return new Option("--target <provider>", "use its rules, not the subset's").choices(TARGETS);
}

export function addSchemaCommands(program: Command): void {
  const schema = program
    .command("schema")
    .description("Check a JSON Schema against the strict subset, or rewrite it")
    .addHelpText("after", examples("schema check schema.json"));

  schema
    .command("check")
    .description("List every violation of the subset, or of a provider's rules")
    .argument("<file>", SCHEMA_FILE)
    .addOption(targetFlag())
    .addOption(outputFlag())
    .addHelpText("after", examples("schema check schema.json"))
    .action(async (file, flags) => (await import("./actions.js")).check(file, flags));

  schema
    .command("strict")
    .description("Rewrite a schema into the subset, or for a provider")
    .argument("<file>", SCHEMA_FILE)
    .addOption(targetFlag())
    .option("--out <file>", "where to write it (default: stdout)")
    .addHelpText("after", examples("schema strict schema.json --out strict.json"))
    .action(async (file, flags) => (await import("./actions.js")).strict(file, flags));

  schema
    .command("decode")
    .description("Map a strict answer back to the original shape")
    .argument("<file>", "the answer, as JSON")
    .requiredOption("--schema <file>", "the original schema")
    .addOption(targetFlag())
    .addHelpText("after", examples("schema decode answer.json --schema schema.json"))
    .action(async (file, flags) => (await import("./actions.js")).decode(file, flags));
}
