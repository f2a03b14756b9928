// Asks the installed Chromium what its objects hold that jsdom's lack, and writes src/replay/jsdom/chromium-members.ts.
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import globals from "globals";
import { JSDOM } from "jsdom";
import { launchChromium } from "../src/replay/chromium/launch.js";
import { PAGE_URL } from "../src/replay/jsdom/resources.js";
import { WITHDRAWN } from "../src/replay/jsdom/unmodelled.js";
import { groupBy } from "../src/support/maps.js";

if (!process.version.startsWith("v20.")) throw new Error("Run this on Node 20, which lacks the most built-ins.");

const OBJECTS = "window Math Object Array Promise Uint8Array RegExp JSON URL console";
const CLASSES = `Array String Set Map Uint8Array Node Document Element SVGElement SVGGraphicsElement SVGSVGElement
  Navigator Performance Screen Crypto History Range Selection Event UIEvent MouseEvent PointerEvent WheelEvent
  KeyboardEvent`;
/** The classes that replay models itself. Entries depend on the order of their members, so each is listed whole. */
const MODELLED = "CanvasRenderingContext2D OffscreenCanvas AudioContext BaseAudioContext";
const SVG_TAGS = `a g use image path rect circle ellipse line polyline polygon text tspan textPath foreignObject stop
  linearGradient radialGradient pattern filter feTurbulence feGaussianBlur feDisplacementMap animate animateTransform`;
const WIDTH = 116;

/** Runs in the browser. */
function membersOf(path: string): string[] {
  const holder = path.split(".").reduce((object, name) => Reflect.get(object, name), window);
  return Object.entries(Object.getOwnPropertyDescriptors(holder)).flatMap(([name, { value, get, set, writable }]) => {
    if (/^(constructor$|prototype$|__|\$)/.test(name)) return [];
    if (typeof value === "function") return `${name}(${value.length}`;
    if (typeof value === "number" && !writable && /^[A-Z]/.test(name)) return `${name}=${value}`;
    return get && !set ? `${name}!` : name;
  });
}

/** Runs in the browser. The classes of an SVG tag that jsdom lacks. */
function svgClassesOf(tag: string): string[] {
  const names: string[] = [];
  let { constructor: kind } = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (; kind !== SVGElement; kind = Object.getPrototypeOf(kind)) names.push(kind.name);
  return names;
}

const nameOf = (member: string): string => member.replace(/\W.*/, "");

/** A string of words, on as many lines as it needs after `start`. */
function assigned(start: string, words: string[]): string {
  const text = words.join(" ");
  if (start.length + text.length <= WIDTH) return `${start} "${text}"`;
  return `${start} \`${text.replace(new RegExp(`(.{1,${WIDTH}})(?: |$)`, "g"), "\n    $1")}\``;
}

/** Two ordered lists as one, marked like a diff: `-` for the first alone, and `+` for the second alone. */
function merged(first: string[], second: string[]): string[] {
  const rest = [...first];
  const words = second.flatMap((word, index) => {
    const dropped = rest.splice(
      0,
      [...rest, word].findIndex((other) => second.includes(other, index)),
    );
    return [...dropped.map((other) => `-${other}`), rest[0] === word ? rest.splice(0, 1)[0] : `+${word}`];
  });
  return [...words, ...rest.map((word) => `-${word}`)];
}

const server = createServer((_, response) => response.end("<p>"));
await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
const browser = await launchChromium();
const page = await browser.newPage();
await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
const ask = (path: string): Promise<string[]> => page.evaluate(membersOf, path);
const prototypeOf = (name: string): string => `${name}.prototype`;

const inWindow = await ask("window");
const jsdom = new JSDOM("", { url: PAGE_URL, runScripts: "dangerously" }).window;
const listed = Object.keys(globals.browser).filter((name) => /^[A-Z]/.test(name) && !(name in jsdom));
const isListedClass = (member: string): boolean => member.includes("(") && listed.includes(nameOf(member));
const notClasses = listed.filter((name) => !inWindow.some((member) => member.startsWith(`${name}(`)));

const lacking: { holder: string; member: string }[] = [];
const elements = inWindow.flatMap((name) => /^HTML\w*Element\b/.exec(name) ?? []);
for (const holder of [...OBJECTS.split(" "), ...[...CLASSES.split(/\s+/), ...elements.sort()].map(prototypeOf)]) {
  const object = holder.split(".").reduce((outer, name) => outer?.[name], jsdom);
  for (const member of object ? await ask(holder) : []) {
    const isLacking = !(nameOf(member) in object) || WITHDRAWN.includes(nameOf(member));
    if (isLacking && !(holder === "window" && isListedClass(member))) lacking.push({ holder, member });
  }
}
for (const tag of SVG_TAGS.split(/\s+/)) {
  for (const name of await page.evaluate(svgClassesOf, tag)) {
    for (const member of await ask(prototypeOf(name)))
      if (!member.includes("=")) lacking.push({ holder: `<${tag}>`, member });
  }
}

// Each member is written once, in a row for all the holders that lack it.
const owners = groupBy(lacking, ({ member }) => member);
const ownersOf = (member: string): string => (owners.get(member) ?? []).map(({ holder }) => holder).join(" ");
const members = groupBy(owners.keys(), ownersOf);
for (const path of MODELLED.split(" ").map(prototypeOf)) members.set(path, await ask(path));
const rows = Array.from(members, ([key, words]) => `${assigned(`  ${/\W/.test(key) ? `"${key}"` : key}:`, words)},`);
const webgl = merged(await ask("WebGLRenderingContext.prototype"), await ask("WebGL2RenderingContext.prototype"));

const text = `// Written by scripts/chromium-members.ts from Chromium ${browser.version().split(".")[0]}. members.ts reads it.

/** What Chromium has and jsdom lacks. Each key lists the objects that have these members. */
export const CHROMIUM_MEMBERS = {
${rows.join("\n")}
};

/** The capitalised names in the \`globals\` package that are not classes in Chromium. */
${assigned("export const NOT_CLASSES =", notClasses)};

/** The members of both WebGL contexts, in order. \`-\` marks one of WebGL 1 alone, and \`+\` one of WebGL 2 alone. */
${assigned("export const WEBGL_MEMBERS =", webgl)};
`;
writeFileSync(join(import.meta.dirname, "../src/replay/jsdom/chromium-members.ts"), text);
await browser.close();
server.close();
