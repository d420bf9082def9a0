import type { MediaFile } from "@factgate/client";
import { element } from "../shell/dom.js";

const STORED_FILE = /\/(media\/[\da-f]{40}(?:\.\w+)?)$/;

/** A link to a file, with a player if this server has it. Nothing is loaded from another host. */
export function fileFigure(file: MediaFile): HTMLElement {
  const { type, url, file_name, duration_ms } = file;
  const link = element("a", { href: url, target: "_blank", rel: "noreferrer" }, file_name ?? url);
  const duration = duration_ms === null ? "" : ` ${duration_ms / 1000} s`;
  const caption = element("figcaption", {}, link, duration);
  const figure = element("figure", {}, caption);

  void localSourceOf(url).then((src) => {
    if (!src) return caption.append(element("div", { className: "quiet" }, `At ${hostOf(url)}`));
    link.href = src;
    if (type === "image") {
      figure.prepend(element("img", { src, alt: file_name ?? "", loading: "lazy" }));
    } else if (type !== "file") {
      figure.prepend(element(type, { src, controls: true, preload: "metadata" }));
    }
  });
  return figure;
}

/**
 * A stored file's URL starts with `--public-url`, which need not be how this page was reached. But
 * another server's files have URLs of the same form, so this server is asked whether it has it.
 */
async function localSourceOf(url: string): Promise<string | undefined> {
  if (url.startsWith("data:")) return url;
  const path = STORED_FILE.exec(url)?.[1];
  if (!path || new URL(path, location.href).href === url) return path;
  const answer = await fetch(path, { method: "HEAD" }).catch(() => undefined);
  return answer?.ok ? path : undefined;
}

function hostOf(url: string): string {
  return URL.canParse(url) ? new URL(url).host : "another host";
}
