import type { Action } from "./capture.js";

type KeyAction = Extract<Action, ["keydown" | "keyup", unknown]>;

const MODIFIER = /^(Alt|Control|Meta|Shift)/;

/** Keeps a recording's presses and releases in pairs. A shortcut, such as Alt+R or Alt+Tab, gives the game only half. */
export class HeldKeys {
  /** By `code`. */
  private readonly held = new Map<string, KeyAction[1]>();

  /** What to record for an action. */
  follow(action: Action): Action[] {
    if (action[0] === "blur") return [...this.releaseModifiers(), action];
    if (action[0] !== "keydown" && action[0] !== "keyup") return [action];
    const [type, key] = action;
    const code = typeof key === "string" ? key : key.code;
    if (type === "keydown") this.held.set(code, key);
    return type === "keydown" || this.held.delete(code) ? [action] : [];
  }

  releaseModifiers(): Action[] {
    const modifiers = [...this.held].filter(([code]) => MODIFIER.test(code));
    return modifiers.flatMap(([, key]) => this.follow(["keyup", key]));
  }
}
