/** What the live page and the script in its game's frame say to each other. */
import type { Input, Replay } from "../replay/shared/format.js";

/** The frame element's property that holds the host. */
export const HOST = "golfHost";

/** The globals that the readable build calls on each turn of a loop or call of a function, and with each value that it throws. */
export const HOOKS = { loop: "$golfDevLoop", throw: "$golfDevThrow" } as const;

/** In a stack trace, the readable build's scripts are called this, with a number after the first. */
export const SCRIPT_NAME = "plain-build";

/** What each key does together with Alt, wherever the focus is. */
const SHORTCUTS = { KeyP: "switch", KeyR: "record", KeyS: "restart" } as const;

export type Action = (typeof SHORTCUTS)[keyof typeof SHORTCUTS];

/** If a key press is a shortcut, keeps it from the game and the browser, and acts on it once. */
export function takeShortcut(event: KeyboardEvent, act: (action: Action) => void): void {
  const { altKey, ctrlKey, metaKey, code } = event;
  if (!altKey || ctrlKey || metaKey || !Object.hasOwn(SHORTCUTS, code)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (!event.repeat) act(SHORTCUTS[code as keyof typeof SHORTCUTS]);
}

/** A recording's replay starts empty, and grows as the game is played. */
export type Mode = { kind: "play" } | { kind: "record" | "watch"; replay: Replay };

export interface Host {
  mode: Mode;
  /** Ends a recording, after one more frame. The game then stands still. */
  stop: AbortController;
  /** For how many seconds loops may keep one task going. */
  patience: number;
  /** `stack` leads to the source, in the readable build. */
  onError(text: string, stack?: string): void;
  /** The game has been stopped in the loop, or at the call of the function, that `stack` leads to. */
  onEndless(stack: string, isCall: boolean): void;
  /** The game has tried to reload or leave its page, while it was recorded or watched. */
  onLeave(): void;
  /** A dialog that was answered without being shown. */
  onDialog(line: string): void;
  onStep(step: number | Input): void;
  onAction(action: Action): void;
}
