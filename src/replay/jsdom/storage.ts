import type { DOMWindow } from "jsdom";
import { wrapSetter } from "../shared/define.js";
import { implOf } from "./internals.js";
import { PAGE_URL } from "./resources.js";

/** Gives a function that says what the page has stored, and what it has made of its address. */
export function watchStorage(window: DOMWindow): () => string[] {
  const { document, localStorage, sessionStorage } = window;
  let cookies = "";
  wrapSetter(window.Document.prototype, "cookie", (_, value, write) => {
    write(value);
    cookies = document.cookie;
  });
  return () => {
    const lines = cookies ? cookies.split("; ").map((cookie) => `cookie ${cookie}`) : [];
    for (const storage of [localStorage, sessionStorage]) {
      for (const [key, value] of implOf(storage)._items) {
        lines.push(
          `${storage === localStorage ? "local" : "session"}Storage ${JSON.stringify(key)}: ${JSON.stringify(value)}`,
        );
      }
    }
    if (document.URL !== PAGE_URL) lines.push(`address ${document.URL.slice(PAGE_URL.length - 1)}`);
    return lines.sort();
  };
}
