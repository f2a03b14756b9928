/** Puts actions together with the program's own state, in the orders that a rewrite might disturb. */
import { action, classChange, firing, styleStore } from "./actions.js";
import { canvasStatements } from "./canvas.js";
import type { Page } from "./page.js";
import { condition, eventMember, layoutRead, number, outside, value } from "./values.js";

export function stateChange(page: Page): string {
  const [counter, flag] = [page.pick(page.place.numbers), page.pick(page.place.flags)];
  return page.oneOf(
    `${counter}++`,
    `${counter} += ${number(page)}`,
    `${flag} = !${flag}`,
    `${flag} = ${condition(page)}`,
  );
}

export function logState({ place }: Page): string {
  return `console.log(${[...place.numbers, ...place.flags].join(", ")});`;
}

/** A variable is written or read on both sides of an action whose handlers may see or change it. */
function aroundAction(page: Page): string | undefined {
  if (page.place.isAnswer) return undefined;
  const [counter, flag] = [page.pick(page.place.numbers), page.pick(page.place.flags)];
  const middle = `${page.choose(firing(page, page.element()))};`;
  const kept = page.freshName("before");
  return page.oneOf(
    `${flag} = true;\n${middle}\n${flag} = false;`,
    `${counter} = ${page.between(3, 9)};\n${middle}\n${counter} = ${number(page)};`,
    `${counter} = 0;\n${middle}\nconsole.log(${counter});`,
    `const ${kept} = ${page.oneOf(`${counter}`, outside(page))};\n${middle}\nconsole.log(${kept});`,
  );
}

/** A read of layout, whose value may be unused or used late, between two changes to an element's look. */
function aroundRead(page: Page): string {
  const { name } = page.element();
  const item = page.className();
  const change = (): string => (page.chance(0.5) ? classChange(page, name) : styleStore(page, name));
  const [first, second] = page.sometimes("classes")
    ? [`${name}.classList.remove("${item}")`, `${name}.classList.add("${item}")`]
    : [change(), change()];
  const read = layoutRead(page, page.chance(0.8) ? name : undefined);
  const kept = page.freshName("size");
  return page.chance(0.6)
    ? `${first};\n${page.oneOf("void ", "", `const ${kept} = `)}${read};\n${second};`
    : `${first};\nconst ${kept} = ${read};\n${second};\nconsole.log(${kept});`;
}

function newElement(page: Page): string | undefined {
  if (page.place.isAnswer) return undefined;
  const tag = page.sometimes("customElements") ? "x-unit" : page.word("div p span button input");
  const element = { tag, id: "spare", name: page.freshName("item") };
  const { name } = element;
  const steps = page.inside({ elements: [element] }, () => [
    ...page.several(0, 2, () => `${styleStore(page, name)};`),
    ...page.several(0, 1, () => statement(page)),
  ]);
  const parent = page.oneOf("document.body", page.element().name);
  steps.splice(page.between(0, steps.length), 0, `${parent}.${page.word("append appendChild")}(${name});`);
  return [`const ${name} = document.createElement("${tag}");`, ...steps].join("\n");
}

function loop(page: Page): string {
  const element = { tag: "div", id: "spare", name: page.freshName("each") };
  const list = page.oneOf(
    `document.querySelectorAll("${page.oneOf("p, div, li", `.${page.className()}`, `#${page.element().id}`)}")`,
    `[...${page.element().name}.children]`,
    `[${page.element().name}, ${page.element().name}]`,
  );
  const body = page.inside({ elements: [element] }, () => action(page));
  return page.oneOf(
    `${list}.forEach((${element.name}) => ${body});`,
    `for (const ${element.name} of ${list}) ${body};`,
  );
}

function later(page: Page): string {
  const callback = `() => ${block(page, 1, 2)}`;
  return page.oneOf(
    `setTimeout(${callback}${page.oneOf("", ", 0", ", 50")});`,
    `requestAnimationFrame(${callback});`,
    `queueMicrotask(${callback});`,
  );
}

function aboutEvent(page: Page): string | undefined {
  if (page.place.events.length === 0) return undefined;
  return page.oneOf(
    "event.preventDefault();",
    `event.${page.word("preventDefault stopPropagation stopImmediatePropagation")}();`,
    `console.log(${eventMember(page)} ?? "none");`,
  );
}

export function statement(page: Page): string {
  const nesting = page.place.depth < 2 ? 1 : 0;
  const fires =
    page.on("focus") + page.on("dispatch") + page.on("customElements") + page.on("popovers") + page.on("forms");
  return page.choose([
    [7, () => `${action(page)};`],
    [1.5, () => `${stateChange(page)};`],
    [0.5 + 4 * fires, () => aroundAction(page)],
    [page.on("layout", 7), () => aroundRead(page)],
    [page.on("canvas", 8), () => canvasStatements(page)],
    [
      page.on("styles", 2),
      () => ((name) => page.several(2, 3, () => `${styleStore(page, name)};`).join("\n"))(page.element().name),
    ],
    [nesting * (page.on("tree", 1) + page.on("styles", 1)), () => newElement(page)],
    [nesting * 0.5, () => loop(page)],
    [
      nesting * 1.5,
      () => `if (${condition(page)}) ${block(page, 1, 1)}${page.maybe(` else ${block(page, 1, 1)}`, 0.3)}`,
    ],
    [nesting * page.on("timers", 2), () => later(page)],
    [1 + page.on("touch", 3) + page.on("results", 1), () => aboutEvent(page)],
    [page.on("errors", 1), () => `if (${condition(page)}) throw new Error(${value(page)});`],
    [nesting * page.on("errors", 3), () => attempt(page)],
  ]);
}

/** A `try` around a call that the browser may refuse, whose result nothing uses. */
function attempt(page: Page): string {
  const { name } = page.element();
  const risky = page.oneOf(
    `JSON.parse(${outside(page)})`,
    `document.querySelector("#" + ${number(page)})`,
    `document.createElement(${value(page)})`,
    `${name}.classList.add(${value(page)})`,
    `${name}.firstElementChild.id`,
    `atob(${value(page)})`,
  );
  return `try {\n${stateChange(page)};\n${risky};\n${stateChange(page)};\n} catch {\nconsole.log("refused");\n}`;
}

export function statements(page: Page, least: number, most: number): string {
  return page.several(least, most, () => statement(page)).join("\n");
}

export function block(page: Page, least: number, most: number): string {
  return `{\n${page.inside({}, () => statements(page, least, most))}\n}`;
}
