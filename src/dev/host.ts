/** What the live page and the script in its game's frame say to each other. */
import type { Input, Replay } from "../replay/shared/format.js";

/** The frame element's property that holds the host. */
export const HOST = "golfHost";

/** What each key does together with Alt, wherever the focus is. */
const SHORTCUTS = { KeyP: "switch", KeyR: "record", KeyS: "restart" } as const;

export type Action = (typeof SHORTCUTS)[keyof typeof SHORTCUTS];

export function actionOf({ altKey, ctrlKey, metaKey, code }: KeyboardEvent): Action | undefined {
  return altKey && !ctrlKey && !metaKey ? SHORTCUTS[code as keyof typeof SHORTCUTS] : undefined;
}

/** A recording's replay starts empty, and grows as the game is played. */
export type Mode = { kind: "play" } | { kind: "record" | "watch"; replay: Replay };

export interface Host {
  mode: Mode;
  /** Ends a recording, after one more frame. The game then stands still. */
  stop: AbortController;
  /** `stack` leads to the source, in the readable build. */
  onError(text: string, stack?: string): void;
  /** A dialog that was answered without being shown. */
  onDialog(line: string): void;
  onStep(step: number | Input): void;
  onAction(action: Action): void;
}
