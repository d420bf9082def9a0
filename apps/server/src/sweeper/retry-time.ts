import { waitAfter } from "../runs/schedule.js";

/** By chance a wait is up to this much longer, so that what failed together does not return together. */
const JITTER = 0.2;

/** When a webhook that has failed so often is sent again. `Retry-After` can only put that off. */
export function retryTime(now: number, failures: number, retryAfter = ""): number {
  const wait = Math.max(waitAfter(failures), askedWait(retryAfter, now));
  return now + Math.round(wait * (1 + JITTER * Math.random()));
}

function askedWait(retryAfter: string, now: number): number {
  if (/^\d+$/.test(retryAfter)) return Number(retryAfter) * 1000;
  // Each form of an HTTP date starts with its weekday. The oldest names no zone, and means GMT.
  if (!/^[a-z]{3}/i.test(retryAfter)) return 0;
  const time = Date.parse(retryAfter.endsWith("GMT") ? retryAfter : `${retryAfter} GMT`);
  return Number.isNaN(time) ? 0 : time - now;
}
