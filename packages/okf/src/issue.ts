import { brandError } from "@factgate/path/internal";

/** A fault in a file that was loaded, with its place. */
export interface Issue {
  /** Stable, unlike the message. Minor releases may add codes. */
  readonly code: string;
  /** What is wrong and how to mend it. */
  readonly message: string;
  readonly file: string;
  /** Counted from 1 in the whole file, as is the column. */
  readonly line: number;
  readonly column: number;
  /** The place in the front matter, such as `include[0].source`; `$` is all of it. */
  readonly path: string;
}

/** The keys and list positions that lead to a value in the front matter. */
export type Place = readonly PropertyKey[];

/** An issue that has yet to be given its file, line and column. */
export interface Problem {
  readonly code: string;
  readonly message: string;
  readonly at: Place;
}

/** A value, or everything that stands in its way. */
export type Checked<Value> =
  ({ readonly ok: true } & Value) | { readonly ok: false; readonly issues: Issue[] };

/**
 * Every issue that stopped a load. The message has one line for each.
 *
 * @example
 * const result = parseDocument(source, "page.md", { schema });
 * if (!result.ok) throw new IssueError(result.issues);
 */
export class IssueError extends Error {
  static {
    brandError(IssueError, "IssueError");
  }

  override readonly name = "IssueError";
  readonly issues: readonly Issue[];

  constructor(issues: readonly Issue[]) {
    super(issues.map(describe).join("\n"));
    this.issues = issues;
  }
}

function describe({ file, line, column, code, message }: Issue): string {
  return `${file}:${line}:${column} ${code}: ${message}`;
}

/** An issue with a file or folder as a whole. */
export function fileIssue(file: string, code: string, message: string): Issue {
  return { code, message, file, line: 1, column: 1, path: "$" };
}

/** A problem as an issue, where there is no text to give it a line and a column. */
export function problemIssue(file: string, { code, message, at }: Problem): Issue {
  return { ...fileIssue(file, code, message), path: printPlace(at) };
}

export function printPlace(place: Place): string {
  const steps = place.map((step) => {
    if (typeof step !== "string") return `[${String(step)}]`;
    return /^[$^]?$|[.[\]\p{Cc}]/u.test(step) ? `[${JSON.stringify(step)}]` : `.${step}`;
  });
  return steps.join("").replace(/^\./, "") || "$";
}
