import { button, element } from "./dom.js";

/** Text that can be taken away. It is read when a button is pressed. */
export interface Exportable {
  /** Ends the buttons' names for a screen reader, as in "Copy facts". */
  readonly name: string;
  readonly text: () => string;
  readonly fileName: () => string;
}

const CONFIRMATION_MS = 1500;

/** Copy and Download. */
export function exportButtons({ name, text, fileName }: Exportable): HTMLButtonElement[] {
  const copy = button("Copy", async () => {
    copy.textContent = (await copyText(text())) ? "Copied" : "Not copied";
    setTimeout(() => copy.replaceChildren("Copy"), CONFIRMATION_MS);
  });
  const download = button("Download", () => saveText(text(), fileName()));
  return [
    Object.assign(copy, { ariaLabel: `Copy ${name}`, ariaLive: "polite" }),
    Object.assign(download, { ariaLabel: `Download ${name}` }),
  ];
}

async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}

/** A page that another machine serves over plain HTTP has no `navigator.clipboard`. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return isCopied;
}

function saveText(text: string, download: string): void {
  // As plain text, a browser may add `.txt` to the name.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download }).click();
  URL.revokeObjectURL(href);
}
