import { button, element } from "../shell/dom.js";

const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;

/** Makes `zone` take dropped files, and gives an Open button that does the same. */
export function fileInput(
  zone: HTMLElement,
  name: string,
  onFiles: (files: File[]) => void,
): HTMLElement {
  const input = element("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    onFiles([...(input.files ?? [])]);
    // Otherwise the same file could not be chosen twice.
    input.value = "";
  });
  zone.append(input);

  function onDrag(event: DragEvent): void {
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    zone.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop") onFiles([...(event.dataTransfer?.files ?? [])]);
  }
  // Before CodeMirror, which would insert the file at the pointer.
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    zone.addEventListener(type, onDrag, { capture: true });
  }
  return Object.assign(
    button("Open", () => input.click()),
    { ariaLabel: `Open ${name}` },
  );
}

/** A browser leaves the page for a file that is dropped beside an editor. */
export function ignoreStrayDrops(): void {
  for (const type of ["dragover", "drop"] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer || !hasFiles(event)) return;
      event.preventDefault();
      event.dataTransfer.dropEffect = "none";
    });
  }
}
