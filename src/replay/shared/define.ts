/** Adds or replaces members, accessors included, even where plain assignment would run a setter or be refused. */
export function define<Target extends object>(target: Target, members: object & ThisType<Target>): void {
  Object.defineProperties(target, Object.getOwnPropertyDescriptors(members));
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
