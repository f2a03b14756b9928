/** Numbers as messages give them. */

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** Rounded down, so that 100% means all. */
export function percentage(share: number): string {
  return `${Math.floor(share * 1000 + 1e-9) / 10}%`;
}
