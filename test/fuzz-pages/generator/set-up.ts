/** A program that builds and styles its page as it starts, with now and then something that could notice a change. */
import { setting } from "./css.js";
import { type Element, type Page, quoted } from "./page.js";
import { statement } from "./statements.js";
import { condition, layoutRead } from "./values.js";

const SHORTHANDS: [string, string][] = [
  ["border", "none"],
  ["outline", "none"],
  ["display", "grid"],
  ["grid-template-columns", "repeat(2, 30px)"],
  ["background-color", "#ffcc66"],
];
const RIVALS: [string, string][] = [
  ["border-style", "solid"],
  ["outline-style", "solid"],
  ["grid-auto-rows", "9px"],
  ["background-image", "linear-gradient(red, blue)"],
];
const SWITCHED = ["color: tan", "background-color: #99dd99", "visibility: hidden", "opacity: 0.5", "display: none"];

function declaration(page: Page): [string, string] {
  return page.choose([
    [5, () => setting(page)],
    [4, () => page.random.pick(SHORTHANDS)],
    [0.5, () => page.random.pick(RIVALS)],
  ]);
}

function block(page: Page): string {
  return page.several(1, 3, () => declaration(page).join(": ")).join("; ");
}

/** Rules for the class `cell`, for the page's classes, and for some of its tags and ids. */
export function simpleSheet(page: Page): string {
  const { tag, id } = page.element();
  const rules = [
    `.cell { ${block(page)} }`,
    ...page.classes.map((name) => `${page.maybe(".cell")}.${name} { ${page.random.pick(SWITCHED)} }`),
    ...page.several(0, 2, () => `${page.oneOf(tag, `#${id}`, "body", "button", `${tag}, .cell`)} { ${block(page)} }`),
  ];
  return (page.chance(0.3) ? rules.reverse() : rules).join("\n");
}

function store(page: Page, { tag, name }: Element, isStyled: boolean): string {
  const styleStore = (): string => {
    const [property, value] = declaration(page);
    return `${name}.style.${property.replace(/^-+|-(.)/g, (_, letter = "") => letter.toUpperCase())} = ${quoted(value)};`;
  };
  return page.choose([
    [tag === "canvas" ? 9 : 0.3, () => `${name}.${page.word("width height")} = ${page.word('40 25 "30" 0 7.5 -1')};`],
    [isStyled ? 0.15 : 3, styleStore],
    [isStyled ? 0.03 : 2, () => `${name}.style.cssText = ${quoted(block(page))};`],
    [1, () => `${name}.title = ${quoted(page.oneOf("Go", "a b", 'say "it\'s"', "&amp;"))};`],
    [tag === "body" ? 0.1 : 2, () => `${name}.textContent = ${quoted(page.oneOf("Play", " a  b ", "<b>"))};`],
    [isStyled ? 1 : 0.3, () => `${name}.className = "cell${page.maybe(` ${page.className()}`, 0.3)}";`],
  ]);
}

function flip(page: Page, name: string): string {
  const item = page.className();
  return page.choose([
    [4, () => `${name}.classList.toggle("${item}", ${page.oneOf("busy", "lives > 1", "!busy")});`],
    [2, () => `if (busy) ${name}.classList.add("${item}"); else ${name}.classList.remove("${item}");`],
    [0.7, () => `${name}.className = busy ? "cell ${item}" : "${page.oneOf("cell", "")}";`],
    [0.3, () => `${name}.classList.toggle("${item}", ${condition(page)});`],
  ]);
}

/** The statements that make some elements and set them up. The new elements join those that the program can use. */
export function setUp(page: Page, isStyled: boolean): string {
  const { elements } = page.place;
  const body: Element = { tag: "body", id: "spare", name: "document.body" };
  const holders = [body, ...elements.filter(({ tag }) => /^(?:div|p|span)$/.test(tag))];
  const steps = page.several(0, 2, () => store(page, page.random.pick([body, ...elements]), isStyled));
  for (const tag of page.several(1, 3, () => page.word("canvas canvas div div p button table span h1 input"))) {
    const element = { tag, id: "spare", name: page.freshName("part") };
    const own = page.several(0, 3, () => store(page, element, isStyled));
    const insert = (step: string): unknown => own.splice(page.between(0, own.length), 0, step);
    if (tag === "canvas") insert(`${element.name}.getContext("2d")${page.maybe(".fillRect(1, 1, 5, 5)", 0.4)};`);
    const append = `${page.random.pick(holders).name}.${page.word("append appendChild")}(${element.name});`;
    steps.push(`const ${element.name} = document.createElement("${tag}");`, ...own);
    steps.splice(page.between(steps.length - own.length, steps.length), 0, append);
    elements.push(element);
    if (/^(?:div|p)$/.test(tag)) holders.push(element);
    if (page.chance(0.15)) steps.push(page.oneOf(statement(page), `console.log(${layoutRead(page)});`));
  }
  const updates = isStyled && page.chance(0.3) ? [flip(page, page.element().name)] : [];
  if (isStyled) {
    const made = 'const cell = document.createElement("button");';
    const first = page.oneOf('cell.className = "cell";', 'cell.classList.add("cell");');
    const rest = `${page.random.pick(holders).name}.append(cell); cells.push(cell);`;
    steps.push(`const cells = [];\nfor (let n = 0; n < 2; n++) { ${made} ${first} ${rest} }`);
    const flips = page.several(1, 2, () => flip(page, "one")).join(" ");
    updates.push(page.oneOf(`cells.forEach((one) => { ${flips} });`, `for (const one of cells) { ${flips} }`));
  }
  page.heard.push({ type: "click" });
  updates.push(`${page.element().name}.title = lives;`);
  return [...steps, `addEventListener("click", () => { busy = !busy; lives++; ${updates.join(" ")} });`].join("\n");
}
