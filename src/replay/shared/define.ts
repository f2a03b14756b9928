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
