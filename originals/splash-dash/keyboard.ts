enum Key {
  Left = 37,
  Up = 38,
  Right = 39,
  A = 65,
  D = 68,
  W = 87,
}

/** An arrow and its letter share one flag, so releasing either clears it. */
export const held = { up: false, left: false, right: false };

export function setKey(event: KeyboardEvent, isDown: boolean): void {
  switch (event.keyCode) {
    case Key.Up:
    case Key.W:
      held.up = isDown;
      break;
    case Key.Right:
    case Key.D:
      held.right = isDown;
      break;
    case Key.Left:
    case Key.A:
      held.left = isDown;
      break;
  }
}

export function listenToKeyboard(): void {
  window.addEventListener("keydown", (event) => setKey(event, true));
  window.addEventListener("keyup", (event) => setKey(event, false));
}
