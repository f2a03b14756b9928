export enum Control {
  Jump,
  Left,
  Right,
}

enum KeyCode {
  Left = 37,
  Up = 38,
  Right = 39,
  A = 65,
  D = 68,
  W = 87,
}

/** An arrow and its letter are one control, so releasing either lets go of it. */
const CONTROLS: Partial<Record<number, Control>> = {
  [KeyCode.Up]: Control.Jump,
  [KeyCode.W]: Control.Jump,
  [KeyCode.Left]: Control.Left,
  [KeyCode.A]: Control.Left,
  [KeyCode.Right]: Control.Right,
  [KeyCode.D]: Control.Right,
};

/** Any other key is held as `undefined`, which nothing asks about. */
export const held = new Set<Control | undefined>();

export function listenToKeyboard(): void {
  window.addEventListener("keydown", (event) => {
    held.add(CONTROLS[event.keyCode]);
  });
  window.addEventListener("keyup", (event) => {
    held.delete(CONTROLS[event.keyCode]);
  });
}
