// The playground links to the manual. It is served as pages, so that it is there without a network
// and describes the version that is running.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import Slugger from "github-slugger";
import { Marked } from "marked";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** Writes the README and all of `docs` into one flat folder. */
export function buildManual(folder) {
  const docs = readdirSync(join(ROOT, "docs"), { recursive: true })
    .filter((path) => /\.(?:md|png)$/.test(path))
    .map((path) => path.replaceAll("\\", "/"));
  const names = new Map([
    ["README.md", "index.html"],
    ...docs.map((path) => [`docs/${path}`, path.replaceAll("/", "-").replace(/md$/, "html")]),
  ]);
  mkdirSync(folder, { recursive: true });
  for (const [path, name] of names) {
    if (name.endsWith(".png")) copyFileSync(join(ROOT, path), join(folder, name));
    else writeFileSync(join(folder, name), pageOf(path, names));
  }
}

function pageOf(path, names) {
  const slugger = new Slugger();
  const renderer = {
    heading({ depth, text, tokens }) {
      return `<h${depth} id="${slugger.slug(text)}">${this.parser.parseInline(tokens)}</h${depth}>`;
    },
    // A file of the repository that is not part of the manual is named, but not linked.
    link({ href, tokens }) {
      return href === undefined && this.parser.parseInline(tokens);
    },
  };
  const walkTokens = (token) => {
    if (token.href) token.href = addressOf(token.href, path, names);
  };
  const body = new Marked({ renderer, walkTokens }).parse(readFileSync(join(ROOT, path), "utf8"));
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${/<h1[^>]*>(.*?)<\/h1>/.exec(body)[1].replace(/<.*?>/g, "")}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="../playground.css">
<link rel="stylesheet" href="../manual.css">
<header><a href="index.html">Manual</a> <a href="..">Playground</a></header>
<main>${body}</main>
</html>
`;
}

function addressOf(href, from, names) {
  if (/^(?:https?:|#)/.test(href)) return href;
  const [file, anchor] = href.split("#");
  const name = names.get(posix.join(posix.dirname(from), file));
  return name && anchor ? `${name}#${anchor}` : name;
}
