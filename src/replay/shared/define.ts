/** Adds or replaces members, accessors included, even where plain assignment would run a setter or be refused. */
export function define<Target extends object>(target: Target, members: object & ThisType<Target>): void {
  Object.defineProperties(target, Object.getOwnPropertyDescriptors(members));
}

/** Adds or replaces an accessor whose name is not fixed. Without `write`, it is read-only. */
export function defineAccessor<Target extends object>(
  holder: Target,
  name: string,
  read: (target: Target) => unknown,
  write?: (target: Target, value: never) => unknown,
): void {
  function get(this: Target): unknown {
    return read(this);
  }
  function set(this: Target, value: never): void {
    write?.(this, value);
  }
  Object.defineProperty(holder, name, { get, set: write && set, enumerable: true, configurable: true });
}

/** Puts `wrap` in front of an accessor's setter. It gets the original setter as `write`. */
export function wrapSetter<Target extends object>(
  prototype: Target,
  name: string,
  wrap: (target: Target, value: unknown, write: (value: unknown) => void) => void,
): void {
  const original = Object.getOwnPropertyDescriptor(prototype, name);
  Object.defineProperty(prototype, name, {
    ...original,
    set(this: Target, value: unknown) {
      wrap(this, value, (written) => original?.set?.call(this, written));
    },
  });
}

// biome-ignore lint/suspicious/noExplicitAny: a wrapper passes on whatever the page gave
type Arguments = any[];

/** Puts `wrap` in front of the methods that `holder` has of those named. `call` runs the original. */
export function wrapMethods<Holder extends object>(
  holder: Holder,
  names: readonly PropertyKey[],
  wrap: (call: (...args: Arguments) => Arguments[number], self: Holder, args: Arguments) => unknown,
): void {
  for (const name of names) {
    const original = Reflect.get(holder, name);
    if (typeof original !== "function") continue;
    const apply = (_: unknown, self: Holder, args: Arguments): unknown =>
      wrap((...given) => Reflect.apply(original, self, given), self, args);
    Reflect.set(holder, name, new Proxy(original, { apply }));
  }
}
