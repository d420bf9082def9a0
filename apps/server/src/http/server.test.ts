import { expect, onTestFinished, test } from "vitest";
import { WorkPool } from "../work/work-pool.js";
import { createHttpServer } from "./server.js";

test("a busy server says when to try again", async () => {
  const app = await createHttpServer({ logLevel: "silent", maxBodyBytes: 1000 });
  onTestFinished(() => app.close());
  app.get("/", () => new WorkPool({ tasks: 0 }).run("check", "{}"));
  const answer = await app.inject("/");
  expect([answer.statusCode, answer.json().error.code]).toEqual([503, "busy"]);
  expect(answer.headers["retry-after"]).toBe("5");
});
