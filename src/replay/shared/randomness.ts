import type { DOMWindow } from "jsdom";
import { Random } from "../../support/random.js";
import { define } from "./define.js";

export function seedRandomness(window: DOMWindow, seed: number): void {
  const random = new Random(seed);
  window.Math.random = () => random.next();
  define(window.crypto, {
    getRandomValues(array: ArrayBufferView) {
      const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
      bytes.set(bytes.map(() => random.below(256)));
      return array;
    },
    randomUUID: () => "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, () => random.below(16).toString(16)),
  });
}
