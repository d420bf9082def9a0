import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
const list = (path, options) => readdirSync(new URL(`../${path}`, import.meta.url), options);

const rows = read("docs/architecture.md").matchAll(
  /^\| \[`([\w-]+)`\][^|]*\|[^|]*\|([^|]*)\|([^|]*)\|$/gm,
);
const mayImport = new Map(
  Array.from(rows, ([, name, ours, others]) => [
    name,
    [
      ...(ours.match(/[\w-]+/g) ?? []).map((one) => `@factgate/${one}`),
      ...(others.match(/[@\w/-]+/g) ?? []),
    ],
  ]),
);

function importsOf(name) {
  const files = list(`packages/${name}/src`, { recursive: true }).filter((file) =>
    /(?<!\.test)\.ts$/.test(file),
  );
  return files.flatMap((file) => {
    const specifiers =
      read(`packages/${name}/src/${file}`).match(/(?<=(?:from |import ?\(?)")[^"]+(?="\)?;)/g) ??
      [];
    const leavesSource = (path) =>
      !new URL(path, `file:///src/${file}`).pathname.startsWith("/src/");
    return specifiers
      .filter((path) => (path.startsWith(".") ? leavesSource(path) : !path.startsWith("node:")))
      .map((path) => (path.startsWith(".") ? path : path.match(/^(?:@[^/]+\/)?[^/]+/)[0]));
  });
}

test.each(list("packages"))(
  "%s imports only what the table allows, and declares just that",
  (name) => {
    const { dependencies, peerDependencies } = JSON.parse(read(`packages/${name}/package.json`));
    const imported = [...new Set(importsOf(name))].sort();
    expect(mayImport.get(name)).toEqual(expect.arrayContaining(imported));
    expect(Object.keys({ ...dependencies, ...peerDependencies }).sort()).toEqual(imported);
  },
);

const folders = ["packages", "apps"].flatMap((top) => list(top).map((name) => `${top}/${name}`));

test.each(folders)(
  "%s pins our other packages, since any release may change their /internal",
  (folder) => {
    const { dependencies = {} } = JSON.parse(read(`${folder}/package.json`));
    const ours = Object.entries(dependencies).filter(([name]) => name.startsWith("@factgate/"));
    expect(ours.filter(([, range]) => range !== "workspace:*")).toEqual([]);
  },
);

test("a changeset for a package releases the command too, which bundles them all", () => {
  const changesets = list(".changeset").filter((name) => name.endsWith(".md"));
  const forgetful = changesets.filter((name) => {
    const text = read(`.changeset/${name}`);
    return /@factgate\/(?!server)/.test(text) && !text.includes("@factgate/cli");
  });
  expect(forgetful).toEqual([]);
});

test("no script has turbo run the root package, whose build would start turbo again", () => {
  const { scripts } = JSON.parse(read("package.json"));
  const calls = Object.values(scripts).flatMap((script) => script.match(/turbo run [^&]*/g) ?? []);
  expect(calls).not.toEqual([]);
  expect(calls.filter((call) => !/--filter=(?:!factgate |@factgate\/)/.test(call))).toEqual([]);
});
