import { Refusal } from "../shell/api.js";

/** What the server takes, unless it is told otherwise. */
const MAX_MEBIBYTES = 16;

/** A file's text without its byte-order mark. Throws a `Refusal` rather than garble it. */
export async function readTextFile(file: File): Promise<string> {
  if (file.size > MAX_MEBIBYTES * 2 ** 20) throw new Refusal(`It is over ${MAX_MEBIBYTES} MiB.`);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Refusal("It cannot be read. Is it a folder?");
  });
  const text = decode(buffer);
  if (text === undefined || text.includes("\0")) {
    throw new Refusal("It is not UTF-8 text. Save it as UTF-8 and open it again.");
  }
  return text;
}

function decode(bytes: ArrayBuffer): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
