import type { Form } from "@factgate/parsers";
import {
  isBetweenCommas,
  type Reading,
  readText,
  yamlLimitPassedBy,
} from "@factgate/parsers/internal";
import { type Path, parsePath, printPath } from "@factgate/path";
import type { Convention } from "@factgate/path/internal";
import type { Contract } from "./contract.js";
import { ProjectionError } from "./errors.js";
import { pathFromStarts, rulesOf } from "./fields.js";

/** One entry of `parse`. */
export interface TextParser {
  readonly written: string;
  readonly path: Path;
  readonly parse: (text: string) => Reading;
  /** Present if the form gives rows of cells. */
  readonly table?: { readonly isBetweenCommas: (text: string) => boolean };
  /** Present if it gives a number. Without a convention, the cells of a column decide. */
  readonly number?: { readonly convention?: Convention };
}

const NUMBER_FORMS: Partial<Record<Form, TextParser["number"]>> = {
  number: {},
  decimal_point: { convention: "point" },
  decimal_comma: { convention: "comma" },
};

export function planParse(contract: Contract): TextParser[] {
  return (contract.parse ?? []).map(({ path: written, form }) => {
    const path = parsePath(written);
    if (form === "yaml") return { written, path, parse: parseYaml };
    if (form !== "csv" && form !== "table") {
      return { written, path, parse: (text) => readText(form, text), number: NUMBER_FORMS[form] };
    }
    const columns = columnsAt(path, contract);
    return {
      written,
      path,
      parse: (text) => readText(form, text, { columns }),
      table: {
        isBetweenCommas: (text) => form === "csv" && isBetweenCommas(text, columns),
      },
    };
  });
}

function parseYaml(text: string): Reading {
  const reading = readText("yaml", text);
  const limit = reading.value === undefined ? yamlLimitPassedBy(text) : undefined;
  if (limit) throw new ProjectionError("too_large", `The YAML is over the limit of ${limit}.`);
  return reading;
}

/** Whether a contract reads the whole reply as text of some form. */
export function parsesRoot({ parse = [] }: Contract): boolean {
  return parse.some(({ path }) => path === "$");
}

/** The keys that the contract names in the rows of the table at a path. */
function columnsAt(table: Path, contract: Contract): string[] {
  const columns = namedPaths(contract).flatMap((path) => {
    // An exclusion looks through lists, so it may lack the step to the rows.
    const column = path.slice(table.length, table.length + 2).find(({ kind }) => kind === "key");
    const isBelow = printPath(path.slice(0, table.length)) === printPath(table);
    return isBelow && column?.kind === "key" ? [column.key] : [];
  });
  return [...new Set(columns)];
}

function namedPaths(contract: Contract): Path[] {
  const atRoot = [
    ...contract.include.flatMap(({ source }) => source),
    ...[...(contract.parse ?? []), ...(contract.match ?? [])].map(({ path }) => path),
  ];
  const inRows = rulesOf(contract).flatMap(({ rule, starts }) =>
    [...rule.include.flatMap(({ source }) => source), ...rule.where.map(({ path }) => path)].map(
      (text) => pathFromStarts(text, starts),
    ),
  );
  return [...atRoot.map(parsePath), ...inRows, ...excludedPaths(contract)];
}

/** These count too, or a column could escape its exclusion by taking another spelling. */
function excludedPaths(contract: Contract): Path[] {
  const shapes = [{ rule: contract, starts: [[]] }, ...rulesOf(contract)];
  return shapes.flatMap(({ rule, starts }) =>
    rule.include.flatMap(({ source, exclude = [] }) =>
      [source].flat().flatMap((text) => {
        const field = pathFromStarts(text, starts);
        return exclude.map((excluded) => [...field, ...parsePath(excluded)]);
      }),
    ),
  );
}

/** Whether a reply that is no JSON can give this contract a fact. */
export function readsText(contract: Contract): boolean {
  return contract.text !== undefined || parsesRoot(contract);
}
