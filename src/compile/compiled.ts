export type PrimitiveType = "number" | "string" | "boolean";

/** What the type checker knows about the browser's side of the program. Keyed by name, so it survives any rewrite. */
export interface HostFacts {
  /** Globals such as `innerWidth`, and what global functions such as `parseInt` return. */
  globals: Record<string, PrimitiveType>;
  /** Properties such as `keyCode`, and what methods such as `charCodeAt` return, where every use agrees. */
  members: Record<string, PrimitiveType>;
}

export interface Compiled {
  /** The reference for replay: types erased, modules linked, nothing else. A classic script. */
  plain: string;
  /** The input of the passes: the linked program as top-level statements, with no imports, exports or wrapper. */
  linked: string;
  /** Whether `linked` has the semantics of a module (strict, private top level) or of a sloppy classic script. */
  isModule: boolean;
  facts: HostFacts;
}
