import { createHash } from "node:crypto";
import { READ_MORE } from "@factgate/conversation";

/** Providers take 64, and a client puts `mcp__factgate__` or the like before ours. */
const MAX_LENGTH = 48;
/** What every client and provider accepts: a letter, then letters, digits, `_` and `-`. */
const ACCEPTED = new RegExp(`^[A-Za-z][\\w-]{0,${MAX_LENGTH - 1}}$`);
const HASH_LENGTH = 8;

/**
 * Names tools `server__tool`. A name that has to change ends in a hash of what it stands for, so it
 * does not depend on which server answered first.
 */
export function createToolNamer(): (server: string, tool: string) => string {
  const owners = new Map<string, string>([[READ_MORE.name, ""]]);
  return (server, tool) => {
    const owner = JSON.stringify([server, tool]);
    const plain = `${server}__${tool}`;
    // `a__b` with `c` would be `a` with `b__c`, and `a_` with `b` would be `a` with `_b`.
    const isClear = ACCEPTED.test(plain) && !/__|_$/.test(server);
    let name = isClear ? plain : hashed(plain, owner);
    while ((owners.get(name) ?? owner) !== owner) name = hashed(plain, owner + name);
    owners.set(name, owner);
    return name;
  };
}

/** A tool's own name, unless the gateway's `read_more` has it. */
export function ownName(tool: string, pages: boolean): string {
  return pages && tool === READ_MORE.name ? hashed(tool, tool) : tool;
}

function hashed(plain: string, seed: string): string {
  const stem = plain.replace(/[^\w-]/g, "_").replace(/^(?![A-Za-z])/, "t");
  const hash = createHash("sha256").update(seed).digest("hex").slice(0, HASH_LENGTH);
  return `${stem.slice(0, MAX_LENGTH - HASH_LENGTH - 1)}_${hash}`;
}
