import { element } from "../shell/dom.js";
import { keep, recall } from "../shell/tab-storage.js";

const STEP = 40;
const SIDES = {
  height: { at: "clientY", less: "ArrowUp", more: "ArrowDown", min: 100, max: 2000 },
  width: { at: "clientX", less: "ArrowLeft", more: "ArrowRight", min: 280, max: 2000 },
} as const;

/** An edge to drag, or to move by arrow keys. It sets `--height` or `--width` on `target`. */
export function resizeHandle(target: HTMLElement, side: keyof typeof SIDES, name: string) {
  const { at, less, more, min, max } = SIDES[side];
  const stored = `${name}-${side}`;
  const handle = element("div", {
    className: `handle ${side}`,
    role: "separator",
    tabIndex: 0,
    title: "Drag to resize. A double click resets.",
    ariaLabel: `The ${name}'s ${side}`,
    ariaOrientation: side === "height" ? "horizontal" : "vertical",
    ariaValueMin: `${min}`,
    ariaValueMax: `${max}`,
  });
  const size = () => Math.round(target.getBoundingClientRect()[side]);

  function resize(wanted: number | undefined): void {
    const pixels = wanted && Math.min(Math.max(wanted, min), max);
    target.style.setProperty(`--${side}`, pixels ? `${pixels}px` : null);
    keep(stored, pixels?.toString());
  }

  handle.addEventListener("pointerdown", (down) => {
    const start = size() - down[at];
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = (move) => resize(Math.max(start + move[at], min));
  });
  handle.addEventListener("lostpointercapture", () => {
    handle.onpointermove = null;
  });
  handle.addEventListener("keydown", (event) => {
    if (event.key !== less && event.key !== more) return;
    event.preventDefault();
    resize(size() + (event.key === more ? STEP : -STEP));
  });
  handle.addEventListener("dblclick", () => resize(undefined));
  new ResizeObserver(() => handle.setAttribute("aria-valuenow", `${size()}`)).observe(target);
  resize(Number(recall(stored)) || undefined);
  return handle;
}
