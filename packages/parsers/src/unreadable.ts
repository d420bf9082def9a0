/** Ends a reader from any depth. Its message, if it has one, is the cause, and repeats nothing of the text. */
export class Unreadable extends Error {}
