// biome-ignore lint/suspicious/noExplicitAny: a wrapper passes on whatever the page gave
type Arguments = any[];

/** Puts `wrap` in front of the methods that `holder` has of those named. `call` runs the original. */
export function wrapMethods<Holder extends object>(
  holder: Holder,
  names: readonly PropertyKey[],
  wrap: (call: (...args: Arguments) => unknown, self: Holder, args: Arguments) => unknown,
): void {
  for (const name of names) {
    const original = Reflect.get(holder, name);
    if (typeof original !== "function") continue;
    const apply = (_: unknown, self: Holder, args: Arguments): unknown =>
      wrap((...given) => Reflect.apply(original, self, given), self, args);
    Reflect.set(holder, name, new Proxy(original, { apply }));
  }
}
