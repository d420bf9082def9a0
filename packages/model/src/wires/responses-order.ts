import type { Json } from "../json.js";

const indexOf = ({ output_index: index }: Json): number =>
  typeof index === "number" ? index : Number.MAX_SAFE_INTEGER;

/** Clients find an item by its place, so no item may overtake a call that is held. */
export class EventOrder {
  readonly #waiting: Json[] = [];
  #firstHeld = Number.POSITIVE_INFINITY;
  #sequence: number | undefined;

  /** The events that can go by now. `held` has the event that started each call which is not whole yet. */
  release(events: readonly Json[], held: Iterable<Json>): Json[] {
    const firstHeld = Math.min(...Array.from(held, indexOf));
    const hasMoved = firstHeld > this.#firstHeld;
    this.#firstHeld = firstHeld;
    const all = hasMoved
      ? [...this.#waiting.splice(0), ...events].sort((a, b) => indexOf(a) - indexOf(b))
      : events;
    const ready: Json[] = [];
    for (const event of all) {
      const waits = typeof event.output_index === "number" && event.output_index > firstHeld;
      (waits ? this.#waiting : ready).push(event);
    }
    return ready;
  }

  /** Numbers events without a gap, from the provider's first number on. */
  number(events: readonly Json[], first: number): Json[] {
    const start = this.#sequence ?? first;
    this.#sequence = start + events.length;
    return events.map((event, at) =>
      event.sequence_number === start + at ? event : { ...event, sequence_number: start + at },
    );
  }
}
