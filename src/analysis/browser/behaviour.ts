/**
 * What using one of the browser's members may do. These are allow-lists: a call that is not on one may read and change
 * anything outside the program, and may run any function that the program has handed out.
 */
import { getOrInsert } from "../../support/maps.js";
import { remember } from "../../support/remember.js";
import { LAYOUT_ATTRIBUTES, WRITABLE_ATTRIBUTES } from "./idl.js";
import {
  CONTEXT_2D,
  DOCUMENT,
  declaredMember,
  isA,
  isKnownTag,
  type Method,
  NUMBERS,
  type Parameter,
  STYLE,
  WEBGL,
} from "./interfaces.js";
import { pairs, words } from "./words.js";

/** From the least that a call may do to the most. */
export enum Behaviour {
  /** Its result depends on its arguments alone, and it never throws. */
  pure,
  /** It only reports on the browser's state. */
  asks,
  /** It changes a canvas's picture or path, and none of its settings. */
  draws,
  /** It starts or stops a timer. */
  schedules,
  /** It reads and changes the browser's state, and runs none of the program's functions before it returns. */
  quiet,
  /** It may also call a function that it is given. */
  callsBack,
  /** It may also fire the events that changing the page fires at once, such as `blur`. */
  changesPage,
  anything,
}

/** Methods of a 2D context that take only numbers, and never throw. */
export const DRAWING = words(`
  fillRect strokeRect clearRect rect moveTo lineTo quadraticCurveTo bezierCurveTo beginPath closePath`);

export const TIMERS = words(
  "requestAnimationFrame cancelAnimationFrame setTimeout clearTimeout setInterval clearInterval",
);

const FINDING = "getElementById querySelector querySelectorAll getElementsByTagName getElementsByClassName";
const INSERTING = "append prepend replaceChildren";

/** Methods by the interface that declares them, or an ancestor of it. `*` is all that it declares. The first match counts. */
const METHODS: [Behaviour, Record<string, string>][] = [
  [
    Behaviour.pure,
    {
      Math: "*",
      Number: "*",
      String: "fromCharCode",
      Array: "isArray",
      "<string>": `at charAt charCodeAt codePointAt concat endsWith includes indexOf lastIndexOf padEnd padStart
        slice split startsWith substr substring toLowerCase toUpperCase trim trimEnd trimStart`,
    },
  ],
  [Behaviour.asks, { [WEBGL]: "getShaderParameter getProgramParameter getShaderInfoLog getProgramInfoLog" }],
  [Behaviour.draws, { [CONTEXT_2D]: `${[...DRAWING].join(" ")} arc arcTo ellipse fill stroke fillText strokeText` }],
  [Behaviour.schedules, { window: [...TIMERS].join(" ") }],
  [
    Behaviour.callsBack,
    {
      "<string>": "replace replaceAll",
      "<any>": "some every findIndex",
      [NUMBERS]: "map filter sort forEach",
      Array: "from",
      JSON: "*",
    },
  ],
  [
    Behaviour.changesPage,
    {
      Object: "assign",
      "<any>": "add clear",
      window: "alert confirm prompt",
      [DOCUMENT]: INSERTING,
      "<DocumentFragment>": INSERTING,
      "<Node>": "appendChild insertBefore removeChild replaceChild",
      "<CharacterData>": "before after replaceWith remove",
      "<Element>": `${INSERTING} before after replaceWith remove insertAdjacentHTML insertAdjacentText
        insertAdjacentElement setAttribute removeAttribute toggleAttribute insertRow insertCell`,
    },
  ],
  [
    Behaviour.quiet,
    {
      ...Object.fromEntries(
        `String Object Date console <string> ${NUMBERS} ${STYLE} ${CONTEXT_2D} ${WEBGL} <Path2D> <CanvasGradient> <AudioNode>
        <AudioParam> <AudioBuffer> <BaseAudioContext> <Storage> <Performance> <DOMTokenList> <Event> <any>`
          .split(/\s+/)
          .map((tag) => [tag, "*"]),
      ),
      "<EventTarget>": "addEventListener removeEventListener",
      window: "queueMicrotask getComputedStyle matchMedia atob btoa fetch",
      "<Navigator>": "getGamepads",
      [DOCUMENT]: `${FINDING} createElement createElementNS createTextNode createDocumentFragment`,
      "<DocumentFragment>": FINDING,
      "<Node>": "cloneNode contains",
      "<Element>": `${FINDING} closest matches getAttribute hasAttribute getBoundingClientRect animate`,
      "<HTMLCanvasElement>": "getContext toDataURL",
      "<OffscreenCanvas>": "getContext",
      "<HTMLMediaElement>": "play pause",
    },
  ],
];
const RULES = METHODS.flatMap(([behaviour, byTag]) =>
  Object.entries(byTag).map(([tag, names]) => ({ behaviour, tag, names: words(names) })),
);
const behaviours = new Map<Method, Behaviour>();

function behaviourOfOne(method: Method): Behaviour {
  return getOrInsert(behaviours, method, () => {
    const rule = RULES.find(({ tag, names }) => (names.has("*") || names.has(method.name)) && isA(method.owner, tag));
    return rule?.behaviour ?? Behaviour.anything;
  });
}

/** The most that a call of any of some methods may do. */
export function behaviourOf(methods: readonly Method[] | undefined): Behaviour {
  return methods ? Math.max(...methods.map(behaviourOfOne)) : Behaviour.anything;
}

/** Functions of their arguments alone that are members of no interface, with their results. */
export const PURE_FUNCTIONS = pairs(`
  Number:number String:string Boolean:boolean parseInt:number parseFloat:number isNaN:boolean isFinite:boolean
  shim.rgba:string`);

/** Classes whose constructors are quiet, with the tags of their instances. */
export const QUIET_CLASSES = pairs(`
  Image:<HTMLImageElement> Audio:<HTMLAudioElement> AudioContext:<AudioContext> Path2D:<Path2D> ImageData:<ImageData>
  Date:object RegExp:object Error:object TypeError:object RangeError:object Map:object Set:object WeakMap:object
  WeakSet:object Array:object`);

/** Methods that copy from an array that they are given, and keep nothing of it. */
export function onlyCopies({ owner, name }: Method): boolean {
  if (isA(owner, WEBGL)) return /^(?:uniform|vertexAttrib)\w+v$/.test(name);
  return (owner === CONTEXT_2D && name === "setLineDash") || (owner === NUMBERS && name === "set");
}

/** Whether browsers ignore arguments beyond those that the standard gives a method. Firefox has more for listeners. */
export function ignoresFurtherArguments({ owner, name, overloads }: Method): boolean {
  // Chromium takes `undefined` for a missing argument only where nothing follows it.
  const hasNoFallback = ({ isOptional, fallback }: Parameter): boolean => isOptional && fallback === undefined;
  if (overloads.some(({ parameters }) => parameters.some(hasNoFallback))) return false;
  const roots = ["Math", CONTEXT_2D, WEBGL, "<AudioNode>", "<AudioParam>", "<BaseAudioContext>", "<Event>"];
  return (
    roots.some((root) => isA(owner, root)) || TIMERS.has(name) || /^(?:remove|appendChild|setAttribute)$/.test(name)
  );
}

/** These change only between one event or frame and the next. */
export const AMBIENT_GLOBALS = words("innerWidth innerHeight outerWidth outerHeight devicePixelRatio");

/** Attributes that give the same value whenever they are read, by interface. */
const FIXED = Object.entries({
  window: "document location navigator performance screen",
  [DOCUMENT]: "head documentElement",
  "<Element>": "classList",
  "<HTMLElement>": "style",
  "<ImageData>": "data width height",
  "<BaseAudioContext>": "destination sampleRate",
  "<AudioNode>": "gain frequency detune Q pan delayTime playbackRate",
  "<Event>": "key code keyCode which repeat clientX clientY x y button buttons shiftKey ctrlKey altKey metaKey deltaY",
}).map(([tag, names]) => [tag, words(names)] as const);

export function isFixed(tag: string, name: string): boolean {
  return FIXED.some(([root, names]) => names.has(name) && isA(tag, root));
}

/** These flush in Firefox, though no record says so. */
const UNRECORDED_LAYOUT = { [CONTEXT_2D]: "font", "<Event>": "rangeParent rangeOffset" };
const LAYOUT = Object.entries({ ...LAYOUT_ATTRIBUTES, ...UNRECORDED_LAYOUT });
const layoutOwners = remember((name) => LAYOUT.flatMap(([tag, names]) => (words(names).has(name) ? tag : [])));
const WRITABLE = words(WRITABLE_ATTRIBUTES);
const PAGE_ROOTS = ["<Node>", "window", "<Location>", "<HTMLCollection>"];

function relatedOwners(owners: readonly string[], tag: string | undefined): string[] {
  return owners.filter((owner) => !isKnownTag(tag) || isA(owner, tag) || isA(tag, owner));
}

/**
 * The interfaces, among those that an object with a tag may have, for which reading an attribute may first bring the
 * page's styles and layout up to date. That is an effect: it fixes where a transition starts, and restarts animations.
 */
export function flushingOwners(tag: string | undefined, name: string): string[] {
  const owners = relatedOwners(layoutOwners(name), tag);
  return owners.filter((owner) => !isFixed(owner, name) && !(owner === "window" && AMBIENT_GLOBALS.has(name)));
}

/** These lead to objects of unlisted interfaces, any of whose attributes may flush. */
export const LIVE_VIEWS = words(`
  getComputedStyle getDefaultComputedStyle computedStyleMap baseVal animVal visualViewport getAnimations getSelection
  fonts`);

/** Whether storing to an attribute may change the page in a way that fires events at once. */
export function storeMayFire(tag: string | undefined, name: string): boolean {
  if (declaredMember(tag, name)?.owner === "<HTMLCanvasElement>") return false;
  return WRITABLE.has(name) && relatedOwners(PAGE_ROOTS, tag).length > 0;
}

/** With these, a program can put its functions behind any name or operation of an escaped object. */
export const REFLECTION = words(`
  Proxy Reflect defineProperty defineProperties __defineGetter__ __defineSetter__ fromEntries customElements`);
