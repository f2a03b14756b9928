import { Socket } from "node:net";
import { compileFunction } from "node:vm";

/** The half of the confinement that Node has no option for. Call it in the child, before any page runs. */
export function lockDown(): void {
  Socket.prototype.connect = () => {
    throw new Error("Replayed pages have no network.");
  };

  // jsdom checks inline handlers with `Function`, which the child's options disable. Pages cannot reach this one.
  function compile(...parts: string[]) {
    return compileFunction(parts[parts.length - 1] ?? "", parts.slice(0, -1));
  }
  compile.prototype = Function.prototype;
  Object.assign(globalThis, { Function: compile });
}
