type Rewriter = (code: string) => string;

const rewriters = new WeakMap<object, Rewriter>();

/** Has each of a window's scripts and handler attributes pass through `rewriter` on its way to the engine. */
export function rewriteCodeOf(window: object, rewriter: Rewriter): void {
  rewriters.set(window, rewriter);
}

export function codeToRun(window: object, code: string): string {
  return rewriters.get(window)?.(code) ?? code;
}
