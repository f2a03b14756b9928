import { JSDOM } from "jsdom";
import { describe, expect, test } from "vitest";
import { MEMBERS } from "../../src/replay/jsdom/members";
import { targetNamed } from "../../src/targets/index";
import { isClearOfButton } from "../../src/targets/js1024-scope";
import { unpack } from "../../src/unpack/lazy";
import { printed } from "../replay/helpers";
import { pack, REPEATS } from "./helpers";

/** A page that starts an entry as the contest did in a year. It prints "button" if it shows one, and then presses a key. */
function shim(year, code) {
  const run = year < 2024 ? "eval" : "self.eval";
  return `\ufeff<body id=b><canvas id=a></canvas><script type=text id=entry>${code}\n</script><script>
    c = a.getContext("2d");
    d = document;
    onload = () => {
      var found = entry.text;
      try {
        if (/eval/.test(found)) ${run}(found.split("eval(").join("throw("));
      } catch (thrown) {
        found = ${year < 2024 ? "thrown" : 'thrown?.includes ? thrown : ""'};
      }
      if (["play", "speak", "Oscillator", "AudioContext"].some((word) => found.includes(word))) {
        L("button");
        b.insertAdjacentHTML("beforeend", '<button onclick="${run}(entry.text); this.remove()">');
        b.lastChild.click();
      } else ${run}(entry.text);
    };
  </script>${PRESS_KEY}`;
}

const PRESS_KEY = '<script>setTimeout(() => b.dispatchEvent(new Event("keydown", { bubbles: true })), 20)</script>';

function model(code) {
  return Buffer.from(targetNamed("js1024").page(Buffer.from(code), "")) + PRESS_KEY;
}

/** A program, what it must print, and what it prints in 2020 if it is handed in as it stands. */
const PROGRAMS = {
  "the letters eval": ['L("medieval")', "medieval", "medieval|medieval"],
  "an eval of its own": ['L(eval("1"))', "1", "TypeError"],
  "a handler, and a word in passing": ['onkeydown=e=>L("display")', "display", "button"],
  "a listener": ['addEventListener("keydown",e=>L("play again"))', "play again", "button"],
  "a handler, and sound": ['A=self.AudioContext;onkeydown=e=>L("key")', "button|key", "button"],
  "a global named like a member": ['id=1;L(id+1,"play")', "2 play", "button|11 play"],
  "the window as this": ['L(this==self,"speak")', "button|true speak", "button|false speak"],
  URL: ['L(typeof URL,"play")', "function play", "button|string play"],
  "strict code, and sound": ['"use strict";L(this==self,"speak")', "button|true speak", "button|false speak"],
  "a handler declared with var": ['var onkeydown=e=>L("key")', "key", ""],
  "a function that a string calls": ['function f(){L("f")}setTimeout("f()")', "f", "ReferenceError"],
  "a shim's global declared again": ['var c=c;L(!!c,"speak")', "button|true speak", "button|false speak"],
};

describe.each(Object.entries(PROGRAMS))("a program with %s", (_, [text, expected, asItStands]) => {
  const withNoButton = (lines) => lines.replace(/^button\|?/, "");

  test("goes wrong as it stands, in the shim of 2020 and in golf's model", async () => {
    expect(await printed(shim(2020, text))).toBe(asItStands);
    expect(await printed(model(text))).toBe(withNoButton(asItStands));
  });

  test.each(["none", "substitution"])("works in every year when packed by %s", async (name) => {
    const { code, packer } = await pack("js1024", name === "none" ? text : `${text};${REPEATS}`, name);
    expect(packer).toBe(name);
    for (const year of [2020, 2024]) expect(await printed(shim(year, code))).toBe(expected);
    expect(await printed(model(code))).toBe(withNoButton(expected));
  });
});

test.each(["mixing", "regpack", "roadroller"])("each ending suits the %s decoder, and unpacks", async (name) => {
  for (const key of ["a listener", "a handler, and sound", "a shim's global declared again"]) {
    const [program, expected] = PROGRAMS[key];
    const text = `${program};${REPEATS}`;
    const { code, packer } = await pack("js1024", text, name);
    expect(packer).toBe(name);
    expect(await printed(shim(2020, code))).toBe(expected);
    expect((await unpack(code)).text).toBe(text);
  }
});

test.each([
  ['c.fillText("play",innerWidth,Math.PI)', 0],
  ["onkeydown=f", 0],
  ['onkeydown=f;"play"', 2],
  ["onkeydown=f;new AudioContext", 10],
])("%s takes %i bytes more than its decoder", async (text, bytes) => {
  const { size, script } = await pack("js1024", `${text};${REPEATS}`, "mixing");
  expect(size - script.length).toBe(bytes);
});

test("no member of a button or the document is taken for a global", () => {
  const holders = ["HTMLButtonElement", "HTMLElement", "Element", "Node", "Document"];
  const { window } = new JSDOM();
  const names = holders.flatMap((holder) => [
    ...Object.keys(window[holder].prototype),
    ...(MEMBERS.get(`${holder}.prototype`) ?? []).map(({ name }) => name),
  ]);
  expect(names).toContain("onkeydown");
  expect(names.filter(isClearOfButton)).toEqual([]);
});
