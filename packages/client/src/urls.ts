import { getOwn } from "@factgate/path/internal";
import { invalidArgument } from "./client-error.js";
import type { RunRef } from "./shapes.js";

/** A server's URL in the form that a path can be appended to. */
export function baseUrlOf(url: string): string {
  if (!/^https?:\/\/[^?#]+$/i.test(url) || !URL.canParse(url)) {
    throw invalidArgument("The server's URL must be an http or https URL without a query.");
  }
  const { href, username, password } = new URL(url);
  if (username || password) throw invalidArgument("Leave the credentials out of the server's URL.");
  return href.replace(/(?<!\/)\/+$/, "");
}

/** The path of a run, or of one of its steps such as `/finish`. */
export function runPath(run: RunRef, step = ""): string {
  const id = typeof run === "string" ? run : getOwn(run, "id");
  return `/v1/runs/${segment(id, "Give a run or its id.")}${step}`;
}

/** The path at which a format's runs are created. */
export function formatRunsPath(format: string): string {
  return `/v1/formats/${segment(format, "Give a format's name.")}/runs`;
}

/** A query with its `?`, without the parameters that are `undefined`. */
export function queryOf(parameters: Readonly<Record<string, string | number | undefined>>): string {
  const given = Object.entries(parameters).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return given.length > 0 ? `?${query}` : "";
}

/** Nothing, `.` and `..` lead to another route however they are encoded. Half a character has no encoding. */
function segment(name: unknown, advice: string): string {
  if (typeof name !== "string" || /^\.{0,2}$|\p{Cs}/u.test(name)) throw invalidArgument(advice);
  return encodeURIComponent(name);
}
