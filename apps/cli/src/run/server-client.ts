import { getOwn } from "@factgate/path/internal";
import { Failure } from "../failure.js";

type Body = string | AsyncIterable<Uint8Array>;

/** Posts to a path of the server. A refusal is a {@link Failure} with the server's code and details. */
export type Post = <Answer>(path: string, body: Body) => Promise<Answer>;

export function serverClient(server: string, key: string | undefined): Post {
  if (!/^https?:\/\//.test(server) || !URL.canParse(server)) {
    throw new Failure("usage", "--server must be an http or https URL.");
  }
  return async (path, body) => {
    const headers = {
      "content-type": typeof body === "string" ? "application/json" : "application/octet-stream",
      ...(key && { authorization: `Bearer ${key}` }),
    };
    // To be able to follow a redirect, fetch would keep a whole upload in memory.
    const request = { method: "POST", headers, body, duplex: "half", redirect: "error" } as const;
    const response = await fetch(server + path, request).catch(() => {
      throw new Failure("unreachable", "The server could not be reached. Check --server.");
    });
    const answer = await response
      .text()
      .then((text) => JSON.parse(text))
      .catch(() => undefined);
    if (response.ok && answer !== undefined) return answer;
    throw failureOf(response.status, getOwn(answer, "error"));
  };
}

function failureOf(status: number, error: unknown): Failure {
  const [code, message, details] = ["code", "message", "details"].map((key) => getOwn(error, key));
  if (typeof code !== "string")
    return new Failure("bad_answer", `The server answered ${status}, and not as factgate does.`);
  const hint = status === 401 ? " Set FACTGATE_API_KEY." : "";
  return Object.assign(new Failure(code, `${code}: ${message}${hint}`), { details });
}
