import type { DOMWindow } from "jsdom";
import { Recorder } from "../media/recorder.js";
import type { Observer } from "./observer.js";

/** What browsers have and replay does not, by the object that holds it. The network is among them on purpose. */
const MISSING = {
  window: `fetch XMLHttpRequest WebSocket EventSource RTCPeerConnection Worker SharedWorker postMessage MessageChannel
    BroadcastChannel Request Response Blob FileReader CompressionStream DecompressionStream ReadableStream
    OffscreenCanvas createImageBitmap DOMMatrix DOMPoint FontFace Audio OfflineAudioContext AudioWorkletNode
    speechSynthesis SpeechSynthesisUtterance indexedDB caches Notification matchMedia requestIdleCallback
    ResizeObserver IntersectionObserver visualViewport structuredClone CSS`,
  navigator: "getGamepads vibrate clipboard mediaDevices geolocation gpu requestMIDIAccess sendBeacon share",
  document: "elementFromPoint elementsFromPoint execCommand exitFullscreen exitPointerLock fonts timeline",
  element: "animate attachShadow requestFullscreen requestPointerLock scrollIntoView scrollTo scrollBy showModal",
};

/** Markup whose effect a browser shows and jsdom does not. */
const MARKUP: Record<string, string> = {
  "script[src]": "<script src>",
  "script[type=module]": "<script type=module>",
  "link[rel=stylesheet]": "<link rel=stylesheet>",
  "iframe, frame, object, embed": "frames and embedded objects",
  "audio, video": "<audio> and <video>",
  "[onload]:not(body), [onerror]:not(body)": "onload and onerror handlers on elements",
};

/** Makes each missing API name itself when read. The page gets a stand-in, so that it can carry on. */
export function trapUnmodelled(window: DOMWindow, observer: Observer): void {
  const recorder = new Recorder({ record: (line) => observer.log(line) });
  const holders = { window, navigator: window.navigator, document: window.document, element: window.Element.prototype };
  for (const [label, holder] of Object.entries(holders)) {
    for (const name of MISSING[label as keyof typeof holders].split(/\s+/)) {
      const path = label === "window" ? name : `${label}.${name}`;
      Object.defineProperty(holder, name, {
        configurable: true,
        get() {
          observer.unmodelled(path);
          return recorder.create(path);
        },
        set(value: unknown) {
          Object.defineProperty(this, name, { value, writable: true, configurable: true, enumerable: true });
        },
      });
    }
  }
}

export function nameUnmodelledMarkup(element: Element, observer: Observer): void {
  // Matching selectors is slow, and most elements plainly match none of them.
  const suspect = /^(script|link|i?frame|object|embed|audio|video)$/.test(element.localName);
  if (!suspect && !element.hasAttribute("onload") && !element.hasAttribute("onerror")) return;
  for (const [selector, name] of Object.entries(MARKUP)) if (element.matches(selector)) observer.unmodelled(name);
}
