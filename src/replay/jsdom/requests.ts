import type { DOMWindow } from "jsdom";
import { unlessThrown } from "../../support/unless-thrown.js";
import type { Clock } from "../shared/clock.js";
import { define } from "../shared/define.js";
import type { Observer } from "./observer.js";
import type { Resources } from "./resources.js";

const EVENTS = ["readystatechange", "load", "error", "loadend"];
const UNMODELLED = ["abort", "getResponseHeader", "getAllResponseHeaders", "overrideMimeType", "responseXML", "upload"];

/** As much of `XMLHttpRequest` as reading a file takes. jsdom's own answers in real time. */
export function installRequests(window: DOMWindow, clock: Clock, resources: Resources, observer: Observer): void {
  class XMLHttpRequest extends window.EventTarget {
    static readonly DONE = 4;
    readonly DONE = 4;
    readyState = 0;
    status = 0;
    responseType = "";
    responseText = "";
    response: unknown = null;
    #address = "";
    #isAsync = true;

    constructor() {
      super();
      for (const type of EVENTS) {
        Reflect.set(this, `on${type}`, null);
        this.addEventListener(type, (event) => Object(this)[`on${type}`]?.call(this, event));
      }
    }

    open(_method: string, address: unknown, isAsync = true): void {
      this.#address = String(address);
      this.#isAsync = isAsync;
      this.readyState = 1;
    }

    setRequestHeader(): void {}

    send(): void {
      const { status, bytes } = resources.respond(this.#address) ?? { status: 0, bytes: new Uint8Array() };
      const finish = (): void => {
        const responseText = new TextDecoder().decode(bytes);
        Object.assign(this, { status, responseText, readyState: 4, response: this.#read(bytes, responseText) });
        for (const type of EVENTS) if (type !== (status ? "error" : "load")) this.dispatchEvent(new window.Event(type));
      };
      if (this.#isAsync) clock.after(0, finish);
      else finish();
    }

    #read(bytes: Uint8Array, text: string): unknown {
      if (this.responseType === "arraybuffer") return new window.Uint8Array(bytes).buffer;
      if (this.responseType === "json") return unlessThrown(() => window.JSON.parse(text)) ?? null;
      if (!/^(text)?$/.test(this.responseType)) observer.unmodelled(`XMLHttpRequest for a ${this.responseType}`);
      return text;
    }
  }
  for (const name of UNMODELLED) {
    Object.defineProperty(XMLHttpRequest.prototype, name, { get: () => observer.unmodelled(`XMLHttpRequest.${name}`) });
  }
  define(window, { XMLHttpRequest });
}
