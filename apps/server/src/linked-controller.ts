/**
 * A controller that also aborts with `parent`, even if that has fired already. Abort it when its
 * work is over, so that a parent which lives as long as the server does not keep it.
 */
export function createLinkedController(parent: AbortSignal): AbortController {
  const controller = new AbortController();
  const abort = () => controller.abort();
  parent.addEventListener("abort", abort);
  controller.signal.addEventListener("abort", () => parent.removeEventListener("abort", abort));
  if (parent.aborted) abort();
  return controller;
}
