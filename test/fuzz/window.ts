type Global = Record<string, unknown>;

/** Gives a global object the window's properties that do not behave as variables do. */
export function addAwkwardGlobals(global: Global): void {
  const coerce = (name: string, initial: unknown, convert: (value: unknown) => unknown): void => {
    let stored = initial;
    const set = (value: unknown): void => {
      stored = convert(value);
    };
    Object.defineProperty(global, name, { get: () => stored, set, configurable: true });
  };
  for (const name of ["name", "status"]) coerce(name, "", String);
  for (const name of ["onload", "onclick", "onkeydown"]) {
    coerce(name, null, (value) => (Object(value) === value ? value : null));
  }
  coerce("closed", false, () => false);
  for (const name of ["window", "top"]) Object.defineProperty(global, name, { get: () => global });
  Object.assign(global, { self: global, parent: global, length: 0, origin: "null", event: undefined });
}

const FRAME_MS = 16;

interface Task {
  id: number;
  due: number;
  run: () => void;
}

/** Timers and animation frames on a virtual clock. */
export class Timers {
  private tasks: Task[] = [];
  private now = 0;
  private lastId = 0;

  install(global: Global): void {
    const cancel = (id: number): void => {
      this.tasks = this.tasks.filter((task) => task.id !== id);
    };
    Object.assign(global, {
      setTimeout: (callback: (...values: unknown[]) => void, delay?: number, ...values: unknown[]): number =>
        this.add(this.now + (Number(delay) || 0), () => callback(...values)),
      requestAnimationFrame: (callback: (time: number) => void): number =>
        this.add((Math.floor(this.now / FRAME_MS) + 1) * FRAME_MS, () => callback(this.now)),
      clearTimeout: cancel,
      cancelAnimationFrame: cancel,
    });
  }

  /** Moves the clock to the earliest task, and gives it. */
  next(): (() => void) | undefined {
    const task = this.tasks.sort((a, b) => a.due - b.due || a.id - b.id).shift();
    if (task) this.now = task.due;
    return task?.run;
  }

  private add(due: number, run: () => void): number {
    this.tasks.push({ id: ++this.lastId, due, run });
    return this.lastId;
  }
}
