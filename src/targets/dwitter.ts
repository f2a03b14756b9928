import { twoInOne } from "../pack/containers/two-in-one.js";
import { literal } from "../pack/literal.js";
import { postsOf } from "./posts.js";
import { scriptPage, textOf } from "./script.js";
import { SHIM_HEAD, type Target } from "./target.js";

const STYLE = "*{margin:0;padding:0;border:0;outline:0;overflow:hidden}canvas{width:100%}canvas,body{background:#fff}";
const MARKUP = `${SHIM_HEAD}<style>${STYLE}</style><body><canvas id=c width=1920 height=1080></canvas>`;

/** As on the site, `t` counts frames at no more than 60 a second, and is a whole number only on the first. */
const SET_UP = `
var x = c.getContext("2d"), S = Math.sin, C = Math.cos, T = Math.tan, time = 0, frame = 0;
var R = (r, g, b, a = 1) => "rgba(" + [r | 0, g | 0, b | 0, a + ""] + ")";
{
  const dweet = u;
  let due = 0;
  requestAnimationFrame(function loop(now) {
    requestAnimationFrame(loop);
    if (now < due - 1.5) return;
    due = Math.max(due + 1000 / 60, now);
    time = frame && frame / 60 + 1e-6;
    frame++;
    dweet(time);
  });
}`;

/** The site puts statements of its own before a dweet, so "use strict" there does nothing. */
function pageOf(body: string): Uint8Array {
  return scriptPage(`${SET_UP}\nfunction u(t) {;\n${body}\n}`, MARKUP);
}

/**
 * A plain build as the body of `u`: it must see `t`, and be sloppy so that it can create the variables that last
 * between frames. No offset in the program moves.
 */
export function asBody(plain: string): string {
  return plain.replace(/^\(0,eval\)/, "eval").replace(/^((?:eval\(")?\(\(\) => \{(?:\n|\\n\\)")use/, "$1not");
}

/** A dweet: the body of `u(t)`, in 140 code points. */
export const dwitter: Target = {
  name: "dwitter",
  limit: 140,
  unit: "character",
  extension: ".js",
  shim: {
    markup: MARKUP,
    globals: { x: "2d", S: "Math.sin", C: "Math.cos", T: "Math.tan", R: "shim.rgba", t: "seconds" },
    reserved: ["u", "time", "frame", "FPS", "playing", "loop", "reset", "stats", "recording", "epsilon", "code"],
    perFrame: true,
    aspect: 1920 / 1080,
  },
  // The others take too long to unpack on every frame.
  ways: [{ packer: "none" }, { packer: "substitution" }],
  searchBy: { packer: "none" },
  count: (entry) => [...textOf(entry).replaceAll("\r\n", "\n")].length,
  filesOf: async (payload) => postsOf(payload, "two-in-one", twoInOne),
  page: (entry) => pageOf(textOf(entry)),
  plainPage: (plain) => pageOf(`eval(${literal(asBody(plain), '"')})`),
};
