import { matchesOf } from "../patterns.js";
import { type Shape, secretAt } from "./shape.js";

const BEGIN = "-----BEGIN";
const END = /-----END[A-Z\s+]{1,50}-----/;
/** A key's own headers or its base64, behind whatever quotes and line numbers. */
const BODY =
  /.{0,80}?(?:[A-Za-z\d+/]{20}|Proc-Type:|Version:|Comment:|-----END)|\s+[A-Za-z\d+/]{4}[\w+/=]*\s*(?:$|\.{3}|…)/;
const PRIVATE_KEY = new RegExp(
  String.raw`${BEGIN}[A-Z\s+]{1,30}PRIVATE[\s+]KEY[A-Z\s+]{0,10}-----(?=${BODY.source}).*?(?:${END.source}|$)`,
  "gs",
);

/** PEM and PGP private keys. One that is cut short takes the rest of the text. A header alone is no key. */
export function findPrivateKeys(text: string): Shape[] {
  return matchesOf(PRIVATE_KEY, text).map(({ 0: key, index }) =>
    secretAt(index, index + key.length),
  );
}
