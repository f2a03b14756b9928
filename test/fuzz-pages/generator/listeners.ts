/** Handlers, and the ways to attach them. */
import { action } from "./actions.js";
import type { Page } from "./page.js";
import { logState, stateChange, statements } from "./statements.js";
import { condition, value } from "./values.js";

const INTERFACES: [types: RegExp, name: string][] = [
  [/^key/, "KeyboardEvent"],
  [/^touch/, "TouchEvent"],
  [/^wheel/, "WheelEvent"],
  [/^(?:mouse|pointer|click|dbl|context)/, "MouseEvent"],
];
const OF_WINDOW = /^(?:beforeunload|resize|pagehide|load)$/;
const OF_DOCUMENT = /^(?:visibilitychange|DOMContentLoaded)$/;

function inputType(page: Page): string {
  return page.choose([
    [4, () => "click"],
    [2, () => page.word("mousedown mouseup mousemove pointerdown dblclick contextmenu mouseenter")],
    [1 + page.on("keys", 4), () => page.word("keydown keydown keyup keypress")],
    [page.on("touch", 8), () => page.word("touchstart touchmove touchend wheel")],
    [page.on("forms", 3), () => page.word("input change")],
    [page.on("windowEvents", 8), () => "beforeunload"],
    [page.on("animation", 0.5), () => page.word("animationend transitionend")],
    [page.on("windowEvents", 8), () => page.word("resize pagehide load load visibilitychange DOMContentLoaded scroll")],
  ]);
}

/** The events that the program's own actions fire. */
export function answerTypes(page: Page): string[] {
  return [
    page.has("focus") && page.word("blur blur blur focusout focus focusin"),
    page.has("dispatch") && page.word("ping ping click"),
    page.has("forms") && page.word("invalid invalid reset submit change"),
    page.has("popovers") && "beforetoggle",
  ].filter((type) => type !== false);
}

/** The body of a handler that runs in the middle of an action, and that shows or changes the state there. */
export function answer(page: Page): string {
  return page.inside({ isAnswer: true }, () =>
    [page.maybe(logState(page), 0.8), page.maybe(`${stateChange(page)};`), statements(page, 0, 1)].join("\n"),
  );
}

function handler(page: Page, events: string[], isAnswer: boolean): string {
  const names = new Set(events.map((type) => INTERFACES.find(([types]) => types.test(type))?.[1] ?? "Event"));
  const takesEvent = page.chance(0.7);
  const head = takesEvent ? `(event${page.typed(`: ${[...names].join(" & ")}`)})` : "()";
  return page.inside({ events: takesEvent ? events : [], depth: 0 }, () => {
    if (!isAnswer && page.chance(0.2)) return `${head} => (${page.chance(0.7) ? action(page) : stateChange(page)})`;
    const body = [
      page.sometimes("results", 0.3) ? `if (${condition(page)}) return${page.oneOf("", " false", " true")};` : "",
      isAnswer ? answer(page) : statements(page, 2, 4),
      page.sometimes("results") ? page.oneOf("return false;", `return ${value(page)};`, `${stateChange(page)};`) : "",
      // A last store has a value, which a handler must not come to return.
      page.sometimes("windowEvents", 0.7) ? `localStorage.last = ${value(page)};` : "",
    ].join("\n");
    return page.chance(0.75)
      ? `${head} => {\n${body}\n}`
      : `function ${head} {\n${page.maybe("console.log(this.nodeName);")}\n${body}\n}`;
  });
}

function attach(page: Page, type: string, listener: string): string {
  const element = page.element();
  // A classic script that names the window gets terser alone, so it seldom does.
  const global = page.file !== "main.js" || page.chance(0.1) ? page.oneOf("", "window.") : "";
  const target = page.choose([
    [OF_WINDOW.test(type) || OF_DOCUMENT.test(type) ? 0 : type.startsWith("key") ? 1 : 8, () => `${element.name}.`],
    [OF_WINDOW.test(type) ? 0 : 1.5, () => "document."],
    [OF_DOCUMENT.test(type) ? 0 : 0.7, () => "document.body."],
    [2, () => global],
  ]);
  page.heard.push({ type, id: element.id });
  if (page.chance(OF_WINDOW.test(type) ? 0.7 : 0.3) && !/^(?:ping|focusin|focusout|DOM|touch|visibility)/.test(type))
    return `${target}on${type} = ${listener};`;
  const options = page.oneOf(
    "true",
    "false",
    "undefined",
    "{ once: true }",
    "{ passive: false }",
    "{ passive: true }",
    "{ capture: false }",
  );
  return `${target}addEventListener("${type}", ${listener}${page.maybe(`, ${options}`, 0.3)});`;
}

/** A handler for one type of event, or a named one that several share and that may be taken off again. */
export function listener(page: Page, answered?: string): string {
  const type = answered ?? inputType(page);
  if (answered || page.chance(page.has("touch") ? 0.4 : 0.8))
    return attach(page, type, handler(page, [type], !!answered));
  const types = [type, ...page.several(0, 2, () => inputType(page))];
  const name = page.freshName("handle");
  const removal = `${page.element().name}.removeEventListener("${type}", ${name})`;
  return [
    `const ${name} = ${handler(page, types, false)};`,
    ...types.map((one) => attach(page, one, name)),
    page.maybe(attach(page, "click", `() => ${removal}`), 0.15),
  ].join("\n");
}
