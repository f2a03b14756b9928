// Writes src/analysis/browser/idl.ts from the standards' Web IDL (@webref) and MDN's compatibility data.
// Usage: npx tsx scripts/browser-data.ts
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import {
  globalNames,
  isDeprecated,
  isEverywhere,
  isExperimental,
  unspecifiedMembers,
} from "./browser-data/compatibility.js";
import { descendsFrom, INTERFACES, type Interface, type Member } from "./browser-data/definitions.js";
import { notationOf, tagOf } from "./browser-data/notation.js";

const require = createRequire(import.meta.url);

/** The interfaces that games use, with all that they extend. Objects of any other are unknown to the analysis. */
const WANTED =
  `Window Document DocumentFragment Text SVGElement DOMTokenList NodeList HTMLCollection Storage Performance
  Location Navigator Screen MediaQueryList DOMRect KeyboardEvent PointerEvent WheelEvent TouchEvent TouchList
  Touch CanvasRenderingContext2D CanvasGradient CanvasPattern Path2D ImageData TextMetrics OffscreenCanvas
  WebGLRenderingContext WebGL2RenderingContext AudioContext AudioBuffer AudioParam AudioDestinationNode OscillatorNode
  GainNode AudioBufferSourceNode BiquadFilterNode DelayNode StereoPannerNode DynamicsCompressorNode WaveShaperNode
  ConvolverNode AnalyserNode HTMLMediaElement`.split(/\s+/);
/** The tags that games use. A form is left out, since the names of its controls hide its members. */
const TAGS =
  `a audio b body br button canvas center div footer h1 h2 h3 h4 h5 h6 head header hr html i img input label li
  main nav ol option p pre progress section select span style table tbody td textarea th tr ul video`.split(/\s+/);

/** These standards' attributes give stored values, but for the few that they define by how the page is rendered. */
const STORING_STANDARDS = /^(?:dom|html|uievents|pointerevents|pointerlock|fullscreen|wai-aria|cssom|hr-time)$/;
const RENDERED =
  /\.(?:innerText|outerText|isContentEditable|layer[XY])$|^HTML(?:Image|Input)Element\.(?:width|height)$/;
const WIDTH = 116;

function isOfPage(name: string): boolean {
  return ["Node", "Window", "UIEvent", "Location", "HTMLOptionsCollection"].some((root) => descendsFrom(name, root));
}

function isHandler({ definition }: Member): boolean {
  return definition.type === "attribute" && /EventHandler$/.test(String(definition.idlType.idlType));
}

function lines(words: Iterable<string>): string {
  const text = [...new Set(words)].join(" ");
  return `\`${text.replace(new RegExp(`(.{1,${WIDTH}}|\\S+)(?: |$)`, "g"), "\n    $1")}\``;
}

function record(entries: [string, Iterable<string>][]): string {
  return `{\n${entries.map(([key, words]) => `  "${key}": ${lines(words)},\n`).join("")}}`;
}

const elements: { name: string; interface: string }[] = (await require("@webref/elements").listAll()).html.elements;
const tags = TAGS.map((tag) => [tag, elements.find(({ name }) => name === tag)?.interface ?? "HTMLElement"]);

const listed = new Set<string>();
for (const start of [...WANTED, ...tags.map(([, name]) => name)])
  for (let name: string | undefined = start; name; name = INTERFACES.get(name)?.parent) listed.add(name);

function nearestListed(name: string): string {
  return listed.has(name) ? name : nearestListed(INTERFACES.get(name)?.parent ?? "HTMLCollection");
}

/** The names that an interface's descendants define in their own way. */
function overridden(name: string): Set<string> {
  const below = [...INTERFACES.values()].filter((other) => other.name !== name && descendsFrom(other.name, name));
  const own = [...INTERFACES.values()].filter((other) => descendsFrom(name, other.name));
  const names = new Set(own.flatMap(({ members }) => members.filter((it) => !isHandler(it)).map((it) => it.name)));
  return new Set(below.flatMap(({ members }) => members.map((it) => it.name).filter((it) => names.has(it))));
}

/** A call of a method that a browser lacks throws, so its signature holds wherever the call returns. */
function isListed(owner: string, member: Member): boolean {
  if (!listed.has(owner) || owner === "SVGElement" || isHandler(member) || /^aria[A-Z]/.test(member.name)) return false;
  // Of the members that are kept only for old pages, games use those of events, such as `keyCode`.
  if (isDeprecated(owner, member) && !descendsFrom(owner, "Event")) return false;
  return isEverywhere(owner, member) || (member.definition.type === "operation" && /Audio|2D$|WebGL/.test(owner));
}

function wordsOf({ name, parent, members }: Interface): string[] {
  const words = members.filter((member) => isListed(name, member)).map((member) => notationOf(member, listed));
  const varying = [...overridden(name)].map((member) => `~${member}`);
  return [...(parent ? [tagOf(parent)] : []), ...varying, ...words];
}

/** For each listed interface, the names of those attributes of it, or of an unlisted descendant, that pass a test. */
function attributesOfPage(passes: (member: Member, owner: string) => boolean, more = false): [string, string[]][] {
  const found = new Map<string, string[]>();
  for (const { name, members } of INTERFACES.values()) {
    if (!isOfPage(name) || isExperimental(name)) continue;
    const names = members
      .filter((member) => member.definition.type === "attribute" && !isHandler(member) && passes(member, name))
      .map((member) => member.name);
    if (more && listed.has(name)) names.push(...unspecifiedMembers(name));
    const tag = tagOf(nearestListed(name));
    if (names.length > 0) found.set(tag, [...(found.get(tag) ?? []), ...names]);
  }
  return [...found];
}

function needsLayout({ name, standard, definition }: Member, owner: string): boolean {
  if (RENDERED.test(`${owner}.${name}`)) return true;
  const isView = definition.type === "attribute" && /^SVGAnimated/.test(String(definition.idlType.idlType));
  const isStored = definition.extAttrs.some((it) => /^(?:SameObject|Reflect)/.test(it.name));
  return !isView && !isStored && !STORING_STANDARDS.test(standard);
}

function isWritable({ definition }: Member): boolean {
  const forwards = definition.extAttrs.some(({ name }) => name === "PutForwards");
  return definition.type === "attribute" && (!definition.readonly || forwards);
}

const methodsOf = (areListed: boolean): string[] =>
  [...INTERFACES.values()]
    // These repeat the members of a listed interface.
    .filter(({ name }) => !/^(?:OffscreenCanvasRenderingContext2D|PaintRenderingContext2D|\w*GlobalScope)$/.test(name))
    .flatMap(({ name, members }) => members.filter((member) => isListed(name, member) === areListed))
    .flatMap(({ name, definition }) => (definition.type === "operation" ? name : []));
const elsewhere = new Set(methodsOf(false));

const events: { type: string; interface: string; targets: { target: string }[] }[] =
  await require("@webref/events").listAll();
const inputEvents = events.filter(
  (event) =>
    listed.has(event.interface) &&
    descendsFrom(event.interface, "UIEvent") &&
    event.interface !== "UIEvent" &&
    event.targets.some(({ target }) => /^(?:HTML)?Element$/.test(target)),
);

const text = `// Written by scripts/browser-data.ts from W3C's webref (MIT) and MDN's browser-compat-data (CC0).

/** The members of interfaces, in the notation that interfaces.ts describes. */
export const WEB_INTERFACES: Record<string, string> = ${record(
  [...listed].sort().map((name) => [tagOf(name), wordsOf(INTERFACES.get(name) as Interface)]),
)};

/** Methods of those interfaces whose names other interfaces use too. */
export const SHARED_METHODS = ${lines(methodsOf(true).filter((name) => elsewhere.has(name)))};

/** Attributes of the page's objects that no standard defines as a stored value. */
export const LAYOUT_ATTRIBUTES: Record<string, string> = ${record(attributesOfPage(needsLayout, true))};

/** Attributes of the page's objects that can be set. */
export const WRITABLE_ATTRIBUTES = ${lines(attributesOfPage(isWritable).flatMap(([, names]) => names))};

export const TAG_INTERFACES = ${lines(tags.map(([tag, name]) => `${tag}:${tagOf(name)}`))};

/** The events of keyboards and pointers. */
export const EVENT_INTERFACES = ${lines(inputEvents.map((event) => `${event.type}:${tagOf(event.interface)}`))};

/** Members of the window in some browser, besides those that the \`globals\` package lists. */
export const FURTHER_GLOBALS = ${lines(globalNames())};
`;
writeFileSync(join(import.meta.dirname, "../src/analysis/browser/idl.ts"), text);
