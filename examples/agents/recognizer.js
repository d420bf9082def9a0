// A better or another finder of people plugs into a conversation as a recogniser.
import nlp from "compromise";
import { createConversation } from "factgate";

const findPeople = (text) =>
  nlp(text)
    .people()
    .json({ offset: true })
    .flatMap(({ terms }) => terms)
    .map(({ offset: { start, length } }) => ({ start, end: start + length, kind: "name" }));

const conversation = createConversation({ people: false, recognizers: [findPeople] });
console.log(await conversation.protect("Please ask Maria Lopez about ORD-12."));
