import type { DOMWindow } from "jsdom";
import { KEYS, type Key } from "./keys.js";
import { BUBBLING, type Surface } from "./surface.js";

/** The keys with which a browser scrolls, or does something else of its own. */
const BROWSER_KEY = /^( |Arrow.*|Page.*|Home|End|Tab|F\d+)$/;

export class Keyboard {
  private readonly held = new Set<string>();

  constructor(
    private readonly window: DOMWindow,
    private readonly surface: Surface,
  ) {}

  get modifiers(): EventModifierInit {
    const { held } = this;
    return { shiftKey: held.has("Shift"), ctrlKey: held.has("Control"), altKey: held.has("Alt") };
  }

  send(type: "keydown" | "keyup", named: string | Key): void {
    const { window } = this;
    const { key, code, keyCode } = typeof named === "string" ? (KEYS.get(named) as Key) : named;
    const repeat = type === "keydown" && this.held.has(key);
    if (type === "keydown") this.held.add(key);
    else this.held.delete(key);

    const dispatch = (name: string, number: number, charCode: number): boolean => {
      const init = { ...BUBBLING, ...this.modifiers, key, code, repeat, keyCode: number, which: number, charCode };
      const target = window.document.activeElement ?? window.document;
      return target.dispatchEvent(new window.KeyboardEvent(name, init));
    };
    const character = key === "Enter" ? 13 : key.length === 1 ? key.charCodeAt(0) : 0;
    const isAllowed = dispatch(type, keyCode, 0);
    if (type === "keyup") return;
    if (isAllowed && character) dispatch("keypress", character, character);
    if (!isAllowed && BROWSER_KEY.test(key)) this.surface.cancelled?.(type);
  }
}
