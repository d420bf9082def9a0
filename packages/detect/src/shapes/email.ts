import { matchesOf, textBefore } from "../patterns.js";
import type { Shape } from "./shape.js";

// An address is found from its `@`, because trying every letter as its start is slow.
// Korean particles are written without a space, so an address ends where its script does.
const EMAIL =
  /@(?<=([\p{sc=Latin}\p{M}\d._%+-]{1,64}|[^\P{L}\p{sc=Latin}]{1,64})@)(?!\dx\.|\d+\.\d+\.)(?:[\p{L}\p{M}\d-]{1,63}\.){1,8}(?:[A-Za-z]{2,24}|\p{L}{2,24})/gu;
const SYSTEMD_UNIT = /\.(?:service|socket|timer|mount|slice|scope)$/;
const REMOTE_PATH = /^:(?:[~/][\w.~/-]|[\w.-]+\/\w)/;

/** E-mail addresses, but not the logins and units that look like them. */
export function findEmails(text: string): Shape[] {
  if (!text.includes("@")) return [];
  const spans: Shape[] = [];
  for (const { 0: domain, 1: name = "", index } of matchesOf(EMAIL, text)) {
    const [start, end] = [index - name.length, index + domain.length];
    const after = text.slice(end, end + 64);
    const isGitLogin = name === "git" && /^[:/]/.test(after);
    const isLogin =
      isGitLogin || REMOTE_PATH.test(after) || textBefore(text, start, 6) === "ssh://";
    if (!isLogin && !SYSTEMD_UNIT.test(domain)) spans.push({ start, end, kind: "email" });
  }
  return spans;
}
