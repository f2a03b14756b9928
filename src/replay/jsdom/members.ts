import globals from "globals";
import { getOrInsert } from "../../support/maps.js";
import { CHROMIUM_MEMBERS, NOT_CLASSES, WEBGL_MEMBERS } from "./chromium-members.js";

export interface Member {
  name: string;
  kind: "method" | "constant" | "readonly" | "writable";
  /** How many arguments a method requires, or a constant's value. */
  number: number;
}

const KINDS: Record<string, Member["kind"]> = { "(": "method", "=": "constant", "!": "readonly", "": "writable" };

/** Reads a list such as `fill(1 LINES=1 canvas! font`, whose marks are those of `KINDS`. */
function parse(list: string): Member[] {
  const words = [...list.matchAll(/(\w+)([(=!]?)(\S*)/g)];
  return words.map(([, name, mark, number]) => ({ name, kind: KINDS[mark], number: Number(number) }));
}

const notClasses = new Set(NOT_CLASSES.split(/\s+/));
const classes = Object.keys(globals.browser).filter((name) => /^[A-Z]/.test(name) && !notClasses.has(name));

/** What Chromium has and jsdom may lack, by an object's path from the window or by an SVG element's `<tag>`. */
export const MEMBERS = new Map([["window", classes.map((name): Member => ({ name, kind: "method", number: 0 }))]]);
for (const [holders, list] of Object.entries(CHROMIUM_MEMBERS)) {
  for (const holder of holders.split(" ")) getOrInsert(MEMBERS, holder, () => []).push(...parse(list));
}

/** All the members of a class that replay models, in the order that `for…in` gives in Chromium. */
export function membersOf(name: "CanvasRenderingContext2D" | "AudioContext" | "BaseAudioContext"): Member[] {
  return parse(CHROMIUM_MEMBERS[`${name}.prototype`]);
}

/** Likewise, for each kind of WebGL context. */
export const WEBGL = {
  webgl: parse(WEBGL_MEMBERS.replace(/\s\+\S+/g, "")),
  webgl2: parse(WEBGL_MEMBERS.replace(/\s-\S+/g, "")),
};
