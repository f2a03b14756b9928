/** Everything a keyboard event says about its key. `which` repeats `keyCode`. */
export interface Key {
  key: string;
  code: string;
  keyCode: number;
}

const SELF_NAMED: Record<string, number> = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Escape: 27,
  PageUp: 33,
  PageDown: 34,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  Delete: 46,
};

const OTHERS: [code: string, key: string, keyCode: number][] = [
  ["ShiftLeft", "Shift", 16],
  ["ControlLeft", "Control", 17],
  ["AltLeft", "Alt", 18],
  ["Space", " ", 32],
  ["Semicolon", ";", 186],
  ["Equal", "=", 187],
  ["Comma", ",", 188],
  ["Minus", "-", 189],
  ["Period", ".", 190],
  ["Slash", "/", 191],
];

function characterKeys(prefix: string, characters: string): Key[] {
  return [...characters].map((name) => ({ key: name.toLowerCase(), code: prefix + name, keyCode: name.charCodeAt(0) }));
}

/** The keys of a US keyboard, by `KeyboardEvent.code`. */
export const KEYS: ReadonlyMap<string, Key> = new Map(
  [
    ...Object.entries(SELF_NAMED).map(([code, keyCode]) => ({ key: code, code, keyCode })),
    ...OTHERS.map(([code, key, keyCode]) => ({ key, code, keyCode })),
    ...characterKeys("Key", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
    ...characterKeys("Digit", "0123456789"),
  ].map((key) => [key.code, key]),
);
