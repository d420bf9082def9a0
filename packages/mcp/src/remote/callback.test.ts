import { expect, onTestFinished, test } from "vitest";
import { listenForCallback } from "./callback.js";

test("only a request with our state is taken as the answer", async () => {
  const { url, state, answer, close } = await listenForCallback(0);
  onTestFinished(close);
  for (const query of ["", "?code=no", "?error=no&state=", `?code=no&state=${"x".repeat(43)}`]) {
    expect((await fetch(url + query)).status).toBe(400);
  }
  expect((await fetch(`${url}?code=yes&state=${state}`)).status).toBe(200);
  expect((await answer).get("code")).toBe("yes");
});
