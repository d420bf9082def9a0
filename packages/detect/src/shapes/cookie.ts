import { matchesOf, matchFrom } from "../patterns.js";
import { HIDDEN } from "./reading.js";
import { type Shape, secretAt } from "./shape.js";

const HEADER = new RegExp(String.raw`[\w.%-]{1,64}=[^\r\n\v"'\\${HIDDEN}]{0,1024}`, "y");
const COOKIE =
  /(?:^|; ?)(?!(?:path|domain|expires|max-age|samesite)=)[\w.%-]{1,64}=([^;$ ][^; ]*)/gi;
const VALUE_END = new RegExp(String.raw`[ \r\n\v;"'\\${HIDDEN}]|$`, "g");

/** The value of each cookie in the header that starts at an offset. Names and attributes stay. */
export function findCookies(text: string, start: number): Shape[] {
  const header = matchFrom(HEADER, text, start)?.[0] ?? "";
  return matchesOf(COOKIE, header).map(({ 0: pair, 1: value = "", index }) => {
    const end = start + index + pair.length;
    return secretAt(end - value.length, matchFrom(VALUE_END, text, end)?.index ?? end);
  });
}
