/** Those of one connection, and those that describe bytes which we change. */
const OF_ONE_HOP = new Set([
  "accept-encoding",
  "alt-svc",
  "connection",
  "content-length",
  "expect",
  "host",
  "keep-alive",
  "proxy-authenticate",
  "proxy-authorization",
  "proxy-connection",
  "te",
  "trailer",
  "transfer-encoding",
  "upgrade",
]);

/** A reverse proxy before us puts the user's address in these. */
const FORWARDING = /^(?:forwarded|x-forwarded-.*|x-real-ip)$/;

/** The headers that go on to the next hop. Names must be in lower case. */
export function endToEnd(headers: Iterable<[string, string]>): Headers {
  const all = new Headers([...headers]);
  const named = (all.get("connection") ?? "").toLowerCase().split(/\s*,\s*/);
  const stays = (name: string) =>
    OF_ONE_HOP.has(name) || FORWARDING.test(name) || named.includes(name);
  return new Headers([...all].filter(([name]) => !stays(name)));
}
