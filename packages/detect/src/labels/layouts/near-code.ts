import { oneOf } from "../../patterns.js";

const LINE_OF_CODE = oneOf(
  "m",
  /^[ \t]*(?:def |class \w|import [\w{*]|from \S+ import|return\b|(?:const|let|var|func|fn) \w)/,
  /^[ \t]*(?:(?:async )?function\b|(?:module\.)?exports\b|interface \w|(?:private|public) \w+[;(:])/,
  /^[ \t]*export (?:const|default|type|interface|class|function|declare|async|\{)/,
  /^[ \t]*(?:(?:if|elif|for|while|else|try|except)\b.*[:{]\r?$|self\.\w|this\.\w|raise |\/\/ |\/\*\*|\* @)/,
);
const REACH = 400;

/** Whether a line near an offset is a program's, so that a bare word there is likely a variable. */
export function isNearCode(text: string, offset: number): boolean {
  return LINE_OF_CODE.test(text.slice(Math.max(0, offset - REACH), offset + REACH));
}
