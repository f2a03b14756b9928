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
  CapsLock: 20,
  Escape: 27,
  PageUp: 33,
  PageDown: 34,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  Insert: 45,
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
  ["Backquote", "`", 192],
  ["BracketLeft", "[", 219],
  ["Backslash", "\\", 220],
  ["BracketRight", "]", 221],
  ["Quote", "'", 222],
  ["ShiftRight", "Shift", 16],
  ["ControlRight", "Control", 17],
  ["AltRight", "Alt", 18],
  ["NumpadEnter", "Enter", 13],
  ["NumpadMultiply", "*", 106],
  ["NumpadAdd", "+", 107],
  ["NumpadSubtract", "-", 109],
  ["NumpadDecimal", ".", 110],
  ["NumpadDivide", "/", 111],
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
    ...Array.from({ length: 10 }, (_, digit) => ({ key: `${digit}`, code: `Numpad${digit}`, keyCode: 96 + digit })),
    ...Array.from({ length: 12 }, (_, index) => ({
      key: `F${index + 1}`,
      code: `F${index + 1}`,
      keyCode: 112 + index,
    })),
  ].map((key) => [key.code, key]),
);

const UNSHIFTED = "`1234567890-=[]\\;',./";
const SHIFTED = '~!@#$%^&*()_+{}|:"<>?';

/** The key that types a character. One that a US keyboard lacks is on a key of no particular code. */
export function keyFor(character: string): Key {
  const base = UNSHIFTED[SHIFTED.indexOf(character)] ?? character.toLowerCase();
  const { code = "IntlBackslash", keyCode = 226 } = [...KEYS.values()].find(({ key }) => key === base) ?? {};
  return { key: character, code, keyCode };
}
