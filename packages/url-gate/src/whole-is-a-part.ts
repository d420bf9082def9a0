import { isMediaValue, type Ledger, own } from "./media.js";
import { isMediaUrl, lineOf, pointerOf, type Violation, type Visit } from "./visits.js";

interface Video {
  readonly visit: Visit;
  readonly url: string;
  /** The visit and those that hold it, innermost first. */
  readonly line: Visit[];
}

/** Finds a final cut that is really one of its own scenes. */
export function wholeIsAPart(visits: readonly Visit[], ledger: Ledger): Violation[] {
  const videos = visits.flatMap((visit): Video[] => {
    const url = videoUrlOf(visit);
    const isVideo = url !== undefined && ledger.get(url)?.type === "video";
    return isVideo ? [{ visit, url, line: lineOf(visit) }] : [];
  });
  const { parts, lists } = partsOf(videos);
  const isPart = (visit: Visit) => parts.has(visit);
  const isInside = (visit: Visit) =>
    isPart(visit) || (lists.has(visit.parent) && own(visit.value, "status") !== undefined);
  const used = new Set(videos.filter(({ line }) => line.some(isPart)).map(({ url }) => url));
  if (parts.size < 2 || used.size < 2) return [];

  return videos
    .filter(({ url, line }) => used.has(url) && !line.some(isInside))
    .map(({ visit }) => ({
      path: pointerOf(visit),
      rule: "whole_is_a_part",
      message: "This video is one of the parts. Give the assembled file, or null if there is none.",
    }));
}

/** The innermost succeeded objects that hold a video. Those in lists, if several are, come first. */
function partsOf(videos: readonly Video[]): { parts: Set<Visit>; lists: Set<Visit | undefined> } {
  const holders = videos.map(({ line }) =>
    line.filter(({ value }) => own(value, "status") === "succeeded"),
  );
  const outer = new Set(holders.flatMap((line) => line.slice(1)));
  const candidates = new Set(
    holders.flatMap((line) => line.slice(0, 1)).filter((one) => !outer.has(one)),
  );
  const items = [...candidates].filter(({ parent }) => Array.isArray(parent?.value));
  if (items.length < 2) return { parts: candidates, lists: new Set() };
  return { parts: new Set(items), lists: new Set(items.map(({ parent }) => parent)) };
}

function videoUrlOf(visit: Visit): string | undefined {
  const { value } = visit;
  if (isMediaValue(value)) return value.type === "image" ? undefined : value.url;
  return typeof value === "string" && !isMediaUrl(visit) ? value : undefined;
}
