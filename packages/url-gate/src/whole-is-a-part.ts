import { getOwn, type Violation } from "@factgate/path/internal";
import { type Artifact, isMediaValue, type Ledger, ledgerOf } from "./media.js";
import { isMediaUrl, lineOf, pointerOf, type Visit, visitsOf } from "./visits.js";

interface Video {
  readonly visit: Visit;
  readonly url: string;
  /** The visit and those that hold it, innermost first. */
  readonly line: Visit[];
}

/** Finds a final cut that is really one of its own scenes. A poster may be one. */
export function wholeIsAPart(visits: readonly Visit[], ledger: Ledger): Violation[] {
  const candidates = visits.filter((visit) => !isPoster(visit));
  return reusedParts(candidates, ledger).map((visit) => wholeIsAPartAt(pointerOf(visit)));
}

/** The violation for a whole at this path. */
export function wholeIsAPartAt(path: string): Violation {
  const message =
    "This video is one of the parts. Give the assembled file, or null if there is none.";
  return { path, rule: "whole_is_a_part", message };
}

/**
 * The output's properties that are, or are lists that begin with, a scene's video called an image.
 * None can be the primary output. Each comes with the path of that value.
 */
export function keysOfPartsAsPosters(
  output: unknown,
  artifacts: readonly Artifact[],
): Map<string, string> {
  if (!artifacts.some(({ type }) => type === "video")) return new Map();
  const visits = visitsOf(output);
  if (!Array.isArray(visits)) return new Map();
  const candidates = visits.filter((visit) => !isPoster(visit) || shownKeyOf(visit) !== undefined);
  const posters = reusedParts(candidates, ledgerOf(artifacts)).filter(isPoster);
  return new Map(posters.map((visit) => [shownKeyOf(visit) ?? "", pointerOf(visit)]));
}

function isPoster({ value }: Visit): boolean {
  return isMediaValue(value) && value.type === "image";
}

/** The property of the output that would show this value, were it the primary one. */
function shownKeyOf(visit: Visit): string | undefined {
  const [top, item, deeper] = lineOf(visit).reverse();
  const isShown = !item || (!deeper && item.key === "0" && Array.isArray(top?.value));
  return isShown ? top?.key : undefined;
}

function reusedParts(visits: readonly Visit[], ledger: Ledger): Visit[] {
  const videos = visits.flatMap((visit): Video[] => {
    const url = urlOf(visit);
    const isVideo = url !== undefined && ledger.get(url)?.type === "video";
    return isVideo ? [{ visit, url, line: lineOf(visit) }] : [];
  });
  const { parts, lists } = partsOf(videos);
  const isPart = (visit: Visit) => parts.has(visit);
  const isInside = (visit: Visit) =>
    isPart(visit) || (lists.has(visit.parent) && getOwn(visit.value, "status") !== undefined);
  const used = new Set(videos.filter(({ line }) => line.some(isPart)).map(({ url }) => url));
  if (parts.size < 2 || used.size < 2) return [];

  return videos
    .filter(({ url, line }) => used.has(url) && !line.some(isInside))
    .map(({ visit }) => visit);
}

/** The innermost succeeded objects that hold a video. Those in lists, if several are, come first. */
function partsOf(videos: readonly Video[]): { parts: Set<Visit>; lists: Set<Visit | undefined> } {
  const holders = videos.map(({ line }) =>
    line.filter(({ value }) => getOwn(value, "status") === "succeeded"),
  );
  const outer = new Set(holders.flatMap((line) => line.slice(1)));
  const candidates = new Set(
    holders.flatMap((line) => line.slice(0, 1)).filter((one) => !outer.has(one)),
  );
  const items = [...candidates].filter(({ parent }) => Array.isArray(parent?.value));
  if (items.length < 2) return { parts: candidates, lists: new Set() };
  return { parts: new Set(items), lists: new Set(items.map(({ parent }) => parent)) };
}

function urlOf(visit: Visit): string | undefined {
  const { value } = visit;
  if (isMediaValue(value)) return value.url;
  return typeof value === "string" && !isMediaUrl(visit) ? value : undefined;
}
