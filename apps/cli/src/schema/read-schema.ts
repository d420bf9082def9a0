import { parseYamlValue } from "@factgate/okf/internal";
import { parseJson } from "@factgate/path";
import { Failure } from "../failure.js";
import { readText } from "../input.js";

/** A JSON or YAML file that is a schema, or a request or a tool definition with one. */
export async function readSchema(file: string): Promise<unknown> {
  return parse(await readText(file), file);
}

function parse(text: string, file: string): unknown {
  try {
    // Not `parseJson`: a bound such as 2^63 - 1 must stay a number.
    return JSON.parse(text);
  } catch {
    const yaml = parseYamlValue(text, file);
    if (yaml.ok && typeof yaml.value === "object" && yaml.value !== null) return yaml.value;
    if (/^\s*\{\s*"/.test(text)) return parseJson(text);
    const [issue] = yaml.ok ? [] : yaml.issues;
    const cause = issue ? ` Line ${issue.line}: ${issue.message}` : "";
    throw new Failure("invalid_json", `${file}: This is no schema in JSON or YAML.${cause}`);
  }
}
