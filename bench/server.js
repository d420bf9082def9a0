// The server as it is shipped, with its log and metrics on, against a route that only parses.
import { equal } from "node:assert";
import autocannon from "autocannon";
import { CONTRACTS, SERVER, startListener, temporaryFolder } from "./programs.js";
import { figure, median, printGoal } from "./race.js";
import { pullRequest } from "./replies.js";

const PATH = "/v1/project";
const BARE = `import { fastify } from "fastify";
  await fastify().post("${PATH}", async () => ({})).listen({ host: "127.0.0.1", port: Number(process.argv.at(-1)) });`;
const request = {
  method: "POST",
  headers: { "content-type": "application/json" },
  body: JSON.stringify({ schema: "github.pull_request", data: pullRequest }),
};

const urls = {
  factgate: await startListener(
    SERVER,
    "--contracts",
    CONTRACTS,
    "--data",
    temporaryFolder(),
    "--port",
  ),
  "bare Fastify": await startListener("--input-type=module", "-e", BARE),
};
const answer = await (await fetch(urls.factgate + PATH, request)).json();
equal(answer.matched[0].facts.title, pullRequest.pull_request.title);

const rates = { factgate: [], "bare Fastify": [] };
for (let round = 0; round < 5; round++) {
  for (const [name, url] of Object.entries(urls)) {
    const { requests, non2xx, errors } = await autocannon({
      url: url + PATH,
      ...request,
      connections: 16,
      duration: 3,
    });
    equal(non2xx + errors, 0);
    rates[name].push(requests.average);
  }
}
console.log(`\n## POST /v1/project, a webhook of ${request.body.length} bytes`);
for (const [name, all] of Object.entries(rates))
  console.log(`${name}: ${figure(median(all))} requests a second`);
printGoal("share of the bare route", median(rates.factgate) / median(rates["bare Fastify"]), {
  atLeast: 0.7,
});
