export const figure = (number: number): string => number.toLocaleString("en");

/** Such as "1 warning" and "1,200 warnings". */
export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}
