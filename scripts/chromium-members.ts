// Asks the installed Chromium what its objects hold, and writes src/replay/jsdom/chromium-members.ts.
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { launchChromium } from "../src/replay/chromium/launch.js";

const OBJECTS = "window Math Object Array Promise Uint8Array RegExp JSON URL console";
const CLASSES = `Array String Set Map Uint8Array Node Document Element SVGElement SVGGraphicsElement SVGSVGElement
  Navigator Performance Screen Crypto History Range Selection Event UIEvent MouseEvent PointerEvent WheelEvent
  KeyboardEvent CanvasRenderingContext2D OffscreenCanvas WebGLRenderingContext WebGL2RenderingContext AudioContext
  BaseAudioContext`;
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

function wrap(words: string[]): string {
  return words.join(" ").replace(new RegExp(`(.{1,${WIDTH}})(?: |$)`, "g"), "\n    $1");
}

const server = createServer((_, response) => response.end("<p>"));
await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
const browser = await launchChromium();
const page = await browser.newPage();
await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
const rows: string[] = [];
const elements = (await page.evaluate(membersOf, "window")).flatMap((name) => /^HTML\w*Element\b/.exec(name) ?? []);
const classes = [...CLASSES.split(/\s+/), ...elements.sort()];
for (const path of [...OBJECTS.split(/\s+/), ...classes.map((name) => `${name}.prototype`)]) {
  const key = path.includes(".") ? `"${path}"` : path;
  rows.push(`  ${key}: \`${wrap(await page.evaluate(membersOf, path))}\`,\n`);
}
for (const tag of SVG_TAGS.split(/\s+/)) {
  const members: string[] = [];
  for (const name of await page.evaluate(svgClassesOf, tag))
    members.push(...(await page.evaluate(membersOf, `${name}.prototype`)));
  rows.push(`  "<${tag}>": \`${wrap(members.filter((member) => !member.includes("=")))}\`,\n`);
}
const heading = `// Written by scripts/chromium-members.ts from Chromium ${browser.version().split(".")[0]}. members.ts reads it.`;
const file = join(import.meta.dirname, "../src/replay/jsdom/chromium-members.ts");
writeFileSync(file, `${heading}\nexport const CHROMIUM_MEMBERS = {\n${rows.join("")}};\n`);
await browser.close();
server.close();
