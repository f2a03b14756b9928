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

/** Gives the instances of an `EventTarget` class an `on…` property for one type of event. */
export function defineHandler(prototype: EventTarget, type: string): void {
  const handlers = new WeakMap<EventTarget, unknown>();
  Object.defineProperty(prototype, `on${type}`, {
    enumerable: true,
    get(this: EventTarget) {
      return handlers.get(this) ?? null;
    },
    set(this: EventTarget, handler: unknown) {
      if (!handlers.has(this)) {
        this.addEventListener(type, (event) => (handlers.get(this) as EventListener | null)?.call(this, event));
      }
      handlers.set(this, typeof handler === "function" ? handler : null);
    },
  });
}
