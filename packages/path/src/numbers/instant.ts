/** A moment, to any fraction of a second. */
export interface Instant {
  /** Whole seconds since 1970. A time without an offset is taken as UTC. */
  readonly seconds: number;
  readonly fraction: number;
  readonly hasOffset: boolean;
}

const ISO_TIME =
  /^(\d{4}-\d\d-\d\d)(?:[Tt ](\d\d:\d\d)(?:(:\d\d)(?:[.,](\d+))?)? ?([Zz]|([+-]\d\d)(?::?(\d\d))?)?)?$/;

/** The instant of an ISO 8601 date or time. */
export function instantOf(text: string): Instant | undefined {
  const match = ISO_TIME.exec(text);
  if (!match) return undefined;
  const [, date, time = "00:00", second = ":00", fraction = "0", offset, hours, minutes] = match;
  const zone = hours ? `${hours}:${minutes ?? "00"}` : "Z";
  const seconds = Date.parse(`${date}T${time}${second}${zone}`) / 1000;
  if (Number.isNaN(seconds)) return undefined;
  return { seconds, fraction: Number(`0.${fraction}`), hasOffset: offset !== undefined };
}

/** Whether it is a time with an offset, which has many spellings for one instant. */
export function isZonedTime(value: unknown): value is string {
  return typeof value === "string" && instantOf(value)?.hasOffset === true;
}

export function compareInstants(one: Instant, other: Instant): number {
  return one.seconds - other.seconds || one.fraction - other.fraction;
}
