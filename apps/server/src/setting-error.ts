/** A setting that stops the start. The message names it, and never repeats its value. */
export class SettingError extends Error {
  readonly code = "invalid_setting";
}
