export interface Compiled {
  /** The reference for replay: what `tsc` emits, with its modules linked. A classic script. */
  plain: string;
  /** The input of the passes: the linked program as top-level statements, with no imports, exports or wrapper. */
  linked: string;
  /** Whether `linked` has the semantics of a module (strict, private top level) or of a sloppy classic script. */
  isModule: boolean;
}
