const GAP = /[^\S ]|[+_/-]/g;
const VARIANT = /[’ς]/g;

/** A text as it is compared: in lower case, and with one mark for all that part words. Its length stays. */
export function fold(text: string): string {
  // Only this capital is longer in lower case.
  return text
    .replaceAll("İ", "i")
    .toLowerCase()
    .replace(GAP, " ")
    .replace(VARIANT, (variant) => (variant === "’" ? "'" : "σ"));
}
