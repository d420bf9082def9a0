import { converse } from "./conversation.js";

/** A copy of these arguments with the handle in place of each `§`. */
export const withHandle = (args, handle) =>
  JSON.parse(JSON.stringify(args).replaceAll("§", handle));

/** Hides a value, and gives a function that admits a call with its handle in place of `§`. */
export async function hiding(value) {
  const chat = converse({
    get: "include: [{source: v, hide: true}]",
    use: "arguments: {$: {accepts: any}}",
  });
  const { view } = await chat.receive("get", { v: value });
  return (args) => chat.admit("use", withHandle(args, view.display.v));
}
