import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { publicEntries, readDeclarations } from "#test/declarations";
import { folder } from "#test/folder";

const root = fileURLToPath(new URL("..", import.meta.url));
const entries = publicEntries();
const built = readDeclarations(entries.map(({ file }) => file));
const snapshotOf = (specifier) => `${specifier.replace("@factgate/", "").replaceAll("/", ".")}.txt`;

test.each(entries)("the API of $specifier is as recorded", async ({ specifier, file }) => {
  await expect(built.describe(file)).toMatchFileSnapshot(`api/${snapshotOf(specifier)}`);
});

test("no recorded subpath is gone", () => {
  const current = entries.map(({ specifier }) => snapshotOf(specifier));
  expect(current).toEqual(expect.arrayContaining(readdirSync(join(root, "test/api"))));
});

const INDEX = `import { O as Options } from './chunk-A.js';
/** Does it. */
declare function run(input: string, options: Options): void;
export { run };`;
const CHUNK = `interface Options {
    /** How many. */
    limit: number;
}
interface Unused { a: 1 }
export type { Options as O, Unused as U };`;

function describeWith(before, after) {
  const files = { "index.d.ts": INDEX, "chunk-A.d.ts": CHUNK };
  const changed = Object.entries(files).map((file) =>
    file.map((text) => text.replaceAll(before, after)),
  );
  expect(Object.fromEntries(changed)).not.toEqual(files);
  return [files, Object.fromEntries(changed)].map((contents) => {
    const file = join(folder(contents), "index.d.ts");
    return readDeclarations([file]).describe(file);
  });
}

test.each([
  ["input: string", "input: number", true],
  ["limit: number", "limit: string", true],
  ["How many.", "@deprecated Why.", true],
  ["Does it.", "@deprecated Why.", true],
  ["How many.", "How much.", false],
  ["chunk-A", "chunk-B", false],
  ["Options", "Options$1", false],
  ["a: 1", "a: 2", false],
])("changing %j to %j changes the record: %s", (before, after, isChange) => {
  const [first, second] = describeWith(before, after);
  expect(first !== second).toBe(isChange);
});
