import { parsedText } from "@factgate/okf";
import { PathError, parsePath } from "@factgate/path";

/** A path into a reply, kept as written. */
export const pathSchema = parsedText(parsePath, PathError);
