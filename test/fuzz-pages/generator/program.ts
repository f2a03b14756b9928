import globals from "globals";
import { Random } from "../../../src/support/random.js";
import type { Session, Step } from "../session.js";
import { canvasScene } from "./canvas.js";
import { classRules, sheet } from "./css.js";
import { answer, answerTypes, listener } from "./listeners.js";
import { elementMarkup } from "./markup.js";
import { type Element, Page, pickFeatures, quoted } from "./page.js";
import { setUp, simpleSheet } from "./set-up.js";
import { logState, statements } from "./statements.js";
import { SAVED_FIELDS } from "./values.js";
import { views } from "./views.js";

export interface GeneratedPage {
  html: string;
  /** The name of the source's file, which says whether it is a classic script, a module or TypeScript. */
  file: string;
  source: string;
  session: Session;
}

/** From this seed on, programs start by building their page, and do little else that would keep its markup as it is. */
export const FIRST_SET_UP = 1_000_000;

/** From this seed on, programs draw their page from templates and through helpers. */
export const FIRST_VIEW = 2_000_000;

const PLAIN_IDS = "hud board menu coin a b c e t game-over";
const GLOBAL_IDS = Object.keys(globals.browser).filter((name) => /^(?!on)[a-z]/.test(name));
const INTERFACES: Record<string, string> = {
  canvas: "Canvas",
  input: "Input",
  select: "Select",
  table: "Table",
  form: "Form",
};
/** The player cannot send these: they come from loading, or from the program's own actions. */
const NOT_INPUT = /^(?:load|DOMContentLoaded|ping|invalid|reset|submit|beforetoggle)$/;

function pickTag(page: Page): string {
  return page.choose([
    [3, () => page.word("div div div p span button ul")],
    [page.on("forms", 8) + page.on("focus", 1), () => page.word("input input select select textarea form table")],
    [page.on("popovers", 6), () => page.word("div div dialog")],
    [page.on("customElements", 5), () => "x-unit"],
  ]);
}

/** Adds an element to the page, and gives the code that declares its name, if it has one. */
function addElement(page: Page, tag: string): string {
  const { elements } = page.place;
  const wanted = page.choose([
    [10, () => page.word(PLAIN_IDS)],
    [1, () => page.word("name status top screen event chrome length close")],
    [1, () => page.pick(GLOBAL_IDS)],
  ]);
  const id = elements.some((other) => other.id === wanted) && page.chance(0.9) ? page.freshName(wanted) : wanted;
  const found = page.oneOf(`document.getElementById("${id}")`, `document.querySelector("#${id}")`);
  const lookUp = `(${found}${page.typed(` as HTML${INTERFACES[tag] ?? ""}Element`)})`;
  const isKept = !page.chance(page.has("copies") ? 0.7 : 0.15);
  const name = isKept ? page.freshName("element") : lookUp;
  elements.push({ tag, id, name });
  return isKept ? `const ${name} = ${lookUp};` : "";
}

/** Elements side by side, or inside a first one that can hold them. */
function bodyMarkup(page: Page, [first, ...others]: Element[]): string {
  const rest = others.map((element) => elementMarkup(page, element)).join(page.oneOf("", "\n"));
  return first.tag === "div" && page.chance(0.4) ? elementMarkup(page, first, rest) : elementMarkup(page, first) + rest;
}

function declareState(page: Page): string {
  page.place.numbers = ["score", "lives"].slice(page.between(0, 1));
  page.place.flags = ["busy"];
  const keyword = page.word("let let var");
  return `${page.place.numbers.map((name) => `${keyword} ${name} = ${page.between(0, 3)};`).join("\n")}\n${keyword} busy = false;`;
}

function declareHelper(page: Page): string {
  const name = page.freshName("update");
  const body = page.inside({ optionals: ["option"] }, () => statements(page, 1, 2));
  page.place.helpers.push(name);
  return `function ${name}(option${page.oneOf("", "", " = false", " = 0")}) {\n${body}\n}`;
}

const KEY_TRACKING = `const held = new Set();
addEventListener("keydown", (event) => { held.add(event.code); });
addEventListener("keyup", (event) => { held.delete(event.code); });`;

function declareSave(page: Page): string {
  const type = "{ width: number; length: number; title: string; tabIndex: number; draggable: boolean }";
  return `const save${page.typed(`: ${type}`)} = JSON.parse(localStorage.getItem("save") ?? "{}");`;
}

function declareCustomElement(page: Page): string {
  const callback = page.word("connectedCallback disconnectedCallback attributeChangedCallback");
  return `customElements.define("x-unit", class extends HTMLElement {
static observedAttributes = ["title"];
${callback}() {\n${page.inside({ depth: 2 }, () => answer(page))}\n}
});`;
}

function frameLoop(page: Page): string {
  const next = page.oneOf("requestAnimationFrame(frame)", "setTimeout(frame, 20)");
  return `function frame() {\n${page.inside({}, () => statements(page, 1, 2))}\n${next};\n}\nframe();`;
}

function sessionOf(page: Page): Session {
  const heard = page.heard.filter(({ type }) => !NOT_INPUT.test(type));
  const aimed = heard.map(({ type, id }) => ({ type: /focus|blur/.test(type) ? "focus" : type, id }));
  const steps = page.several(5, 7, () =>
    page.choose<Omit<Step, "pick">>([
      [8, () => page.pick(aimed)],
      [0.5, () => ({ type: "click" })],
      [page.on("focus", 3), () => ({ type: "focus", id: page.element().id })],
      [page.on("keys", 2), () => ({ type: page.word("keydown keydown keyup") })],
      [page.on("timers", 3), () => ({ type: "timers" })],
    ]),
  );
  const fields = page.several(0, 3, () => [page.word(SAVED_FIELDS), page.pick([7, "7", 0, "", null, true])]);
  return {
    storage: page.sometimes("storage", 0.8)
      ? { save: JSON.stringify(Object.fromEntries(fields)), best: page.word("7 0") }
      : {},
    steps: [...steps, { type: "pagehide" }].map((step) => ({ ...step, pick: page.between(0, 59) })),
  };
}

/** One page in this many only draws, since most other code hides the state of a canvas from the passes. */
const SCENE_EVERY = 12;

function scenePage(page: Page): GeneratedPage {
  const events = ["click", "keydown", "keyup"];
  const steps = page.several(5, 7, () => ({ type: page.oneOf(...events), pick: page.between(0, 59) }));
  const source = `${page.typed("// @ts-nocheck\n")}const stage = document.getElementById("c");\n${canvasScene(page, "stage", events)}\n`;
  return { html: "<canvas id=c></canvas>", file: page.file, source, session: { storage: {}, steps } };
}

function viewPage(page: Page): GeneratedPage {
  Object.assign(page.place, { numbers: ["lives"], flags: ["busy"] });
  const [body, code] = views(page);
  const html = `${page.maybe("<!DOCTYPE html>")}${page.maybe("<body>")}${body}`;
  const source = `${page.typed("// @ts-nocheck\n")}let lives = 0, busy = false;\n${code.replace(/\n+/g, "\n")}\n`;
  return { html, file: page.file, source, session: sessionOf(page) };
}

/** A small game's page, its code and some input for it. A seed always gives the same. */
export function generatePage(seed: number): GeneratedPage {
  const random = new Random(seed);
  if (seed >= FIRST_VIEW)
    return viewPage(
      new Page(
        random,
        new Set(
          seed % 2 ? [] : [random.pick(["tree", "copies", "classes", "markup", "styles", "attributes"] as const)],
        ),
      ),
    );
  const isSetUp = seed >= FIRST_SET_UP;
  const page = new Page(random, isSetUp && seed % 4 > 0 ? new Set() : pickFeatures(random));
  const isStyled = isSetUp && page.chance(0.6);
  if (!isSetUp && seed % SCENE_EVERY === SCENE_EVERY - 1) return scenePage(page);
  const parts = page.several(1, page.has("canvas") ? 1 : 2, () => addElement(page, pickTag(page)));
  if (page.has("canvas")) {
    parts.push(addElement(page, "canvas"), `const ctx = ${page.place.elements.at(-1)?.name}.getContext("2d");`);
  }
  parts.push(declareState(page));
  if (page.has("keys")) parts.push(KEY_TRACKING);
  if (page.has("storage")) parts.push(declareSave(page));

  const rules = isStyled
    ? simpleSheet(page)
    : [page.has("classes") ? classRules(page) : "", page.has("sheets") ? sheet(page) : ""].join("\n").trim();
  const isScripted = page.has("sheets") || page.sometimes("classes") || (isStyled && page.chance(0.5));
  if (isScripted) {
    const store = `look.${page.word("textContent textContent innerHTML")} = ${quoted(rules)};`;
    parts.push('const look = document.createElement("style");', store, "document.head.append(look);");
  }
  const written = [...page.place.elements];
  if (isSetUp) parts.push(setUp(page, isStyled));
  if (page.has("customElements")) parts.push(declareCustomElement(page));
  if (page.has("helpers")) parts.push(...page.several(1, 2, () => declareHelper(page)));
  parts.push(...answerTypes(page).map((type) => listener(page, type)));
  if (!isSetUp || seed % 2 === 0) parts.push(...page.several(1, 2, () => listener(page)), statements(page, 0, 1));
  if (page.sometimes("timers")) parts.push(frameLoop(page));
  // Without this the state may never be read, and whatever feeds it is then unused.
  if (page.chance(0.5)) parts.push(`addEventListener("pagehide", () => { ${logState(page)} });`);

  const head = `${page.maybe("<!DOCTYPE html>")}${rules && !isScripted ? `<style>${rules}</style>` : ""}`;
  const html = `${head}${page.maybe("<body>")}${bodyMarkup(page, written)}`;
  // The checker still supplies the browser's types, and a program need not be strictly typed to be golfed rightly.
  const source = `${page.typed("// @ts-nocheck\n")}${parts.join("\n").replace(/\n+/g, "\n").trim()}\n`;
  return { html, file: page.file, source, session: sessionOf(page) };
}
