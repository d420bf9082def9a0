/** The first rows whose sizes add up to no more than `maxBytes`, and at least one. */
export function takeWithin<Row extends { bytes: number }>(
  rows: readonly Row[],
  maxBytes: number,
): Row[] {
  let total = 0;
  return rows.filter(({ bytes }, index) => {
    total += bytes;
    return index === 0 || total <= maxBytes;
  });
}
