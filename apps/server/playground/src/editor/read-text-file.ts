import { Refusal } from "../shell/api.js";

/** What the server takes, unless it is told otherwise. */
const MAX_MEBIBYTES = 16;

/** A file's text without its byte-order mark. Throws a `Refusal` rather than garble it. */
export async function readTextFile(file: File): Promise<string> {
  if (file.size > MAX_MEBIBYTES * 2 ** 20) throw new Refusal(`It is over ${MAX_MEBIBYTES} MiB.`);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Refusal("It cannot be read. Is it a folder?");
  });
  const text = decode(new Uint8Array(buffer));
  if (text === undefined || text.includes("\0")) {
    throw new Refusal("It is not UTF-8 text. Save it as UTF-8 and open it again.");
  }
  return text;
}

function decode(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Windows PowerShell's `>` writes UTF-16, with a byte-order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  return "utf-8";
}
