/** Visits some items in order, and goes round again for those that a visit has returned since their last turn. */
export function untilSettled<T>(order: readonly T[], visit: (item: T) => Iterable<T> | undefined): void {
  const places = new Map(order.map((item, index) => [item, index]));
  const pending = new Set(order);
  while (pending.size > 0) {
    for (const item of [...pending].sort((a, b) => (places.get(a) as number) - (places.get(b) as number))) {
      pending.delete(item);
      for (const next of visit(item) ?? []) pending.add(next);
    }
  }
}
