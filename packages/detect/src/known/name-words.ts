const NAME_WORDS = new Set(
  `admin amber april art august baker bell best bill bird black bob book brown case chance chase
  clay cook customer dawn day dean default demo drew earl example faith field fisher ford fox frank
  free gene grace grant gray green guest guy hall hill hope house hunt hunter jack joy june key
  king lane last lee little long love low man mark marsh mason max may miles miller moon name new
  nick page park pat penny porter post power price ray read rice rich rob root rose ruby rush sample
  short small smith snow spring stone strong sue summer sun test time user ward waters way wells
  west white will winter wolf wood young`.split(/\s+/),
);

/** The commonest words that are also names, for callers that do not load the word table. */
export function isNameWord(lowerCase: string): boolean {
  return NAME_WORDS.has(lowerCase);
}
