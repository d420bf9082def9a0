import { parsedText } from "@factgate/okf/internal-portable";
import { PathError, parsePath } from "@factgate/path";
import { parseRowPath } from "@factgate/path/internal";

/** A path into a reply, kept as written. */
export const pathSchema = parsedText(parsePath, PathError);

/** A path inside a list rule, which may start with `^`. */
export const rowPathSchema = parsedText(parseRowPath, PathError);
