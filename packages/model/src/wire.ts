// What the core needs to know of a provider's format.
import type { Answerer } from "./answer/answerer.js";
import type { Json } from "./json.js";
import type { Message, Part } from "./request/part.js";

/** A function that the model may call, or without a name the form of its answer. */
export interface Offer {
  readonly name?: string | undefined;
  /** Has the `description`, and the JSON Schema under `schemaKey`. */
  readonly holder: Json;
  readonly schemaKey: string;
  readonly withdraw?: () => void;
}

/** A request's body, as the places in it where data stands. */
export interface RequestPlaces {
  readonly offers: readonly Offer[];
  readonly system: readonly Part[];
  readonly messages: readonly Message[];
  /** All else that is not known to be structure. */
  readonly rest: readonly Part[];
  /** Set if the provider keeps some of the history. */
  readonly keptHistory?: string | undefined;
}

/** Changes the events of one streamed answer. It changes none in place. */
export interface AnswerStream {
  /** The events that go to the agent in place of this one. */
  readonly take: (event: Json) => Promise<Json[]>;
  /** What is still held when the provider says that it is done. */
  readonly finish?: () => Promise<Json[]>;
  readonly holdsCall: () => boolean;
}

export interface Wire {
  /** With `media`, images in tools' results stay. Else a note takes their place. */
  readonly placesIn: (body: Json, media: boolean) => RequestPlaces;
  readonly addNote: (body: Json, note: string) => void;
  /** A provider that keeps a refused call takes no next request without a result for it. */
  readonly addOwed?: (body: Json, owedAfter: (answerId: string) => readonly Json[]) => void;
  readonly whole: (answer: Json, answerer: Answerer) => Promise<Json>;
  readonly stream: (answerer: Answerer) => AnswerStream;
}
