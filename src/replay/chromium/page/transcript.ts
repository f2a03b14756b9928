import { wrapMethods } from "../../shared/define.js";
import { CONSOLE_METHODS, ENGINE_ERRORS, printedBy } from "../../shared/output.js";
import type { Output } from "../protocol.js";
import { describeThrown, onUncaught, preventLeaving, showValue } from "./listen.js";

/** Collects what a page does that no screenshot shows. */
export class Transcript {
  private lines: Output[] = [];
  private readonly states = { title: '""', localStorage: "[]", sessionStorage: "[]", "address's fragment": '""' };

  constructor() {
    for (const method of CONSOLE_METHODS) {
      wrapMethods(console, [method], (_call, _console, args) => {
        const printed = printedBy(method, args);
        if (printed) this.add(`console.${method} ${printed.map(showValue).join(" ")}`);
      });
    }
    wrapMethods(window, ["open"], (_call, _window, [address]) => {
      this.add(`window.open ${showValue(address)}`);
      return null;
    });
    onUncaught((thrown) => {
      const text = describeThrown(thrown);
      const compared = thrown instanceof Error && ENGINE_ERRORS.has(thrown.name) ? thrown.name : text;
      this.lines.push({ kind: "error", text: `uncaught ${text}`, compared });
    });
    // Leaving would end the replay, so the page stays, and the attempt is compared.
    preventLeaving((url) => this.add(`navigation to ${url}`));
  }

  add(text: string, kind: Output["kind"] = "other", compared = text): void {
    // A blob's address is random.
    this.lines.push({ kind, text, compared: compared.replace(/\bblob:https:[\w./-]+/g, "blob:") });
  }

  /** What has happened since the last call. */
  take(): Output[] {
    this.watch("title", document.title);
    this.watch("address's fragment", document.location.hash);
    this.watch("localStorage", Object.entries(localStorage).sort());
    this.watch("sessionStorage", Object.entries(sessionStorage).sort());
    const { lines } = this;
    this.lines = [];
    return lines;
  }

  private watch(name: keyof Transcript["states"], value: unknown): void {
    const state = JSON.stringify(value);
    if (state !== this.states[name]) this.add(`the ${name} is ${state}`);
    this.states[name] = state;
  }
}
