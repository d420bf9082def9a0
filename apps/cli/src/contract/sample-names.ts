import { unescape as decodePercent } from "node:querystring";

const SAMPLE_NAME = /^(?<id>[^.].*)\.[^.]+\.(?:json|txt)$/;

/** The schema id in `<id>.<name>.json` or `.txt`, percent-encoded as in a recording's name. */
export function sampleIdOf(fileName: string): string | undefined {
  const encoded = SAMPLE_NAME.exec(fileName)?.groups?.id;
  return encoded && decodePercent(encoded).normalize();
}
