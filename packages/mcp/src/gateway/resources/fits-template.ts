/**
 * Whether a URI has a template's fixed parts, in their order. The server judges the rest. The SDK's
 * matcher builds a pattern that can backtrack for long, and demands every optional variable.
 */
export function fitsTemplate(uri: string, template: string): boolean {
  const [first = "", ...inner] = template.split(/\{[^{}]*\}/);
  const last = inner.pop();
  if (last === undefined) return uri === template;
  if (!uri.startsWith(first)) return false;
  let from = first.length;
  for (const part of inner) {
    const at = uri.indexOf(part, from);
    if (at === -1) return false;
    from = at + part.length;
  }
  return uri.slice(from).endsWith(last);
}
