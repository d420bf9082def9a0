import { parseYamlValue } from "@factgate/okf";
import { getOwn } from "@factgate/path";
import { Failure } from "../failure.js";
import { readText } from "../input.js";

/** The schema in a JSON or YAML file, taken out of a request if it is in one. */
export async function readSchema(file: string): Promise<unknown> {
  const document = parse(await readText(file), file);
  const named =
    getOwn(document, "output_schema") ?? getOwn(getOwn(document, "response_format"), "json_schema");
  if (named !== undefined) return getOwn(named, "schema");
  return document;
}

function parse(text: string, file: string): unknown {
  try {
    // Not `parseJson`: a bound such as 2^63 - 1 must stay a number.
    return JSON.parse(text);
  } catch {
    const yaml = parseYamlValue(text, file);
    if (yaml.ok && typeof yaml.value === "object" && yaml.value !== null) return yaml.value;
    const [issue] = yaml.ok ? [] : yaml.issues;
    const cause = issue ? ` Line ${issue.line}: ${issue.message}` : "";
    throw new Failure("invalid_json", `${file}: This is no schema in JSON or YAML.${cause}`);
  }
}
