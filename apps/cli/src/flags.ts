import { InvalidArgumentError, Option } from "commander";

export type OutputMode = "text" | "json";
export type PromptFormat = "json" | "toon";

export function outputFlag(): Option {
  return new Option("--output <mode>", "for people or for programs")
    .choices(["text", "json"])
    .default("text");
}

export function contractsFlag(): Option {
  return new Option(
    "--contracts <dir>",
    "the contracts (default: CONTRACT_ROOT, okf-contracts, okf)",
  );
}

export function policyFlag(): Option {
  return new Option("--policy <file>", "what else to hide, and what to keep");
}

export function formatFlag(description: string): Option {
  return new Option("--format <format>", description).choices(["json", "toon"]);
}

export function positiveInteger(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number above 0.");
  return Number(text);
}

export function examples(...commandLines: string[]): string {
  return `\nExample:\n${commandLines.map((line) => `  $ factgate ${line}`).join("\n")}`;
}

export function stateFlag(description: string): Option {
  return new Option("--state <dir>", description).argParser((text) => {
    if (text === "") throw new InvalidArgumentError("Name a folder, or none.");
    return text;
  });
}
