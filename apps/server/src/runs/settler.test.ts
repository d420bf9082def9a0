import { expect, test } from "vitest";
import { startApp } from "#test/app";
import { eventually } from "#test/http";
import { newNote, standInModel } from "#test/runs";

test("an extractor that hangs gets half of the sweeper's places, and the other runs come later", async () => {
  const model = await standInModel();
  const server = await startApp({ env: model.env });
  for (let count = 0; count < 40; count++) await (await newNote(server)).post(server, "finish");
  const settled = async () =>
    (await server.call("GET /v1/runs?limit=100")).body.data.filter((run) => run.settled).length;

  let recover = (_output: unknown) => {};
  const recovery = new Promise((resolve) => {
    recover = resolve;
  });
  model.answer = () => recovery;
  await server.clock.pass(5);
  await eventually(() => expect(model.calls).toBe(40 + 32));
  await server.clock.pass(0);

  recover({ order: "a" });
  await eventually(async () => expect(await settled()).toBeGreaterThanOrEqual(32));
  expect(model.calls).toBe(40 + 32);
  await server.clock.pass(5);
  await eventually(async () => expect(await settled()).toBe(40));
});
