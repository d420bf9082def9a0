import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { beforeAll, expect, test } from "vitest";
import { comparable } from "#test/markdown";

const pullRequest = createRequire(import.meta.url)("@octokit/webhooks-examples")
  .find(({ name }) => name === "pull_request")
  .examples.find(({ action }) => action === "opened");

let output: string;

beforeAll(() => {
  const tour = fileURLToPath(new URL("tour.js", import.meta.url));
  output = execFileSync(process.execPath, [tour], { encoding: "utf8", env: {} });
});

test("the loop mails an address that the model never saw, and refuses an invented id", () => {
  expect(output).toMatch(/a mail goes to ada@example.com\n.*ORD-99.*\nrefused /);
  expect(output).not.toMatch(/^model.*ada@|ORD-99 is refunded/m);
});

test("the webhook gives facts, and nothing that the contract does not name", () => {
  const avatar = "githubusercontent.com/u/21031067";
  expect(output).toContain("Codertocat/Hello-World#2 opened by Codertocat");
  expect(JSON.stringify(pullRequest)).toContain(avatar);
  expect(output).not.toContain(avatar);
});

test("one run is accepted, and one refused", () => {
  expect(output).toMatch(/completed, filled by the agent.*rejected https:\/\/media/s);
});

test("behind the guard, the provider gets handles and the tools get values", () => {
  expect(comparable(output.slice(output.indexOf("THE USER TYPED")))).toMatchInlineSnapshot(`
    "THE USER TYPED             THE PROVIDER GOT           THE TOOL DID

    Use port 9090 in .env and  Use port 9090 in .env and
    tell ada@example.com.      tell [email~0].

                               PORT=8080                  read_file .env
                               DB_PASS=[secret~1]    PORT=8080
                                                          DB_PASS=Fern-Gate-71

                               Saved.                     write_file .env
                                                          PORT=9090
                                                          DB_PASS=Fern-Gate-71

                               Left for [email~0].   leave_note ada@example.com
                                                          The port is 9090.

    The user reads: I told ada@example.com.
    factgate: 4 requests, 2 values hidden (1 email, 1 secret).

    To guard an agent of your own, follow a guide in docs/guides."
  `);
});
