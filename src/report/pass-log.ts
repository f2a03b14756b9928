import type { Trace } from "../passes/pass.js";
import type { Script, Unseen } from "../syntax/ast.js";

/** What the report needs to know of one run of the passes. */
export class PassLog implements Trace {
  /** The names of those that changed the program. */
  readonly passes = new Set<string>();
  /** The texts, as the entry holds them, of the code that the passes have set aside. */
  setAside: Pick<Unseen, "declarations" | "expressions"> | undefined;

  onChange(pass: string | undefined, script: Script): void {
    this.setAside = script.unseen;
    if (pass) this.passes.add(pass);
  }
}
