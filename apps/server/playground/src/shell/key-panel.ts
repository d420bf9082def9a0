import { byId } from "./dom.js";
import { changeKey, currentKey, onKeyEvent } from "./key.js";

const HEADER_TEXT = /^[!-~]+$/;

/** Asks for a key when the server wants one, and shows that one is in use. */
export function startKeyPanel(): void {
  const [form, inUse, reason] = [byId("key-form"), byId("key-in-use"), byId("key-reason")];
  const [change, cancel] = [byId("key-change"), byId("key-cancel")];
  const field = byId("key", HTMLInputElement);

  function ask(why: string): void {
    const wasHidden = form.hidden;
    form.hidden = false;
    inUse.hidden = true;
    cancel.hidden = currentKey() === undefined;
    reason.textContent = why;
    // Someone who is typing a sample must not find the rest of it in this field.
    if (wasHidden && !document.activeElement?.closest(".cm-editor")) field.focus();
  }

  function close(): void {
    const hadFocus = form.contains(document.activeElement);
    form.hidden = true;
    field.value = "";
    inUse.hidden = currentKey() === undefined;
    if (hadFocus) change.focus();
  }

  onKeyEvent((event) => {
    if (event.type === "changed") close();
    // With no key and none needed, there is nothing left to ask.
    if (event.type === "accepted" && currentKey() === undefined) close();
    if (event.type === "refused") ask(event.reason);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const key = field.value.trim().replace(/^Bearer\s+/i, "");
    if (HEADER_TEXT.test(key)) changeKey(key);
    else ask("A key has only ASCII letters, digits and signs, and no spaces.");
  });
  form.addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && !cancel.hidden) close();
  });
  change.addEventListener("click", () => ask("Enter another API key."));
  cancel.addEventListener("click", close);
  byId("key-forget").addEventListener("click", () => changeKey(undefined));
  close();
}
