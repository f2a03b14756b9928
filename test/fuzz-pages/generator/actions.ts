/** Single calls and stores that a game makes on the page, each as an expression. */
import type { Form } from "../../fuzz/dice.js";
import { declarations, setting, sheet } from "./css.js";
import { fragment } from "./markup.js";
import { type Element, type Page, quoted } from "./page.js";
import { condition, number, SAVED_FIELDS, switchArgument, text, value } from "./values.js";

export function classChange(page: Page, name: string): string {
  const item = `"${page.className()}"`;
  return page.choose([
    [3, () => `${name}.classList.${page.word("add remove toggle")}(${item})`],
    [4, () => `${name}.classList.toggle(${item}, ${switchArgument(page)})`],
    [1, () => `${name}.className = ${condition(page)} ? ${item} : ""`],
    [0.5, () => `${name}.className += " ${page.className()}"`],
    [0.5, () => `${name}.setAttribute("class", ${item})`],
  ]);
}

export function styleStore(page: Page, name: string): string {
  const [property, given] = setting(page, true);
  const member = property.replace(/(?<=\w)-(\w)/g, (_, letter) => letter.toUpperCase());
  if (!property.startsWith("--") && page.chance(0.85)) return `${name}.style.${member} = ${quoted(given)}`;
  return `${name}.style.setProperty("${property}", ${quoted(given)}${page.oneOf("", ', "important"', ", undefined")})`;
}

function styleChange(page: Page, name: string): string {
  const list = (): string => quoted(declarations(page, true));
  return page.choose([
    [4, () => styleStore(page, name)],
    [2, () => `${name}.style.cssText ${page.word("= = +=")} ${list()}`],
    [1, () => `${name}.setAttribute("style", ${list()})`],
    [0.5, () => `Object.assign(${name}.style, { opacity: ${number(page)}, left: "0px" })`],
    [0.5, () => `${name}.style.${page.word("color opacity width")} = ${page.word('"" null 0 undefined')}`],
  ]);
}

function attributeChange(page: Page, name: string): string {
  return page.oneOf(
    `${name}.setAttribute("${page.word("title data-value hidden tabindex")}", ${value(page)})`,
    `${name}.toggleAttribute("${page.word("hidden title")}"${page.maybe(`, ${switchArgument(page)}`, 0.8)})`,
    `${name}.${page.word("title hidden dataset.value dataset.width tabIndex draggable")} = ${value(page)}`,
    `${name}.removeAttribute("${page.word("title data-value style class")}")`,
    `Object.assign(${name}, { title: ${text(page)}, hidden: ${condition(page)} })`,
    `document.title = ${value(page)}`,
  );
}

/** Whatever takes an element off the page, moves it or replaces its children. */
function treeChange(page: Page, name: string): string {
  const other = page.element().name;
  const parent = page.chance(0.6) || other === name ? "document.body" : other;
  return page.choose([
    [4, () => `${name}.remove()`],
    [3, () => `${parent}.${page.word("append appendChild prepend")}(${name})`],
    [1, () => `${name}.parentNode?.removeChild(${name})`],
    [1, () => `${name}.${page.word("replaceWith before after append replaceChildren")}(${text(page)})`],
    [1, () => `${name}.${page.word("textContent innerHTML innerText")} = ""`],
    [0.5, () => `${parent}.insertBefore(${name}, ${page.oneOf("null", "undefined", `${parent}.firstChild`)})`],
  ]);
}

/** Whatever gives an id to a second element, or to another one. */
function idChange(page: Page, name: string): string {
  const copy = `${name}.cloneNode(${page.oneOf("true", "true", "", switchArgument(page))})`;
  const id = page.oneOf(page.element().id, "spare");
  return page.choose([
    [4, () => `document.body.${page.word("append appendChild prepend")}(${copy})`],
    [1, () => `${name}.${page.word("after replaceWith")}(${copy})`],
    [1, () => `document.body.append(document.importNode(${name}, true))`],
    [1, () => page.oneOf(`${name}.id = "${id}"`, `${name}.setAttribute("id", "${id}")`)],
    [1, () => `document.body.insertAdjacentHTML("beforeend", ${name}.outerHTML)`],
    [0.5, () => `document.body.append(Object.assign(document.createElement("img"), { name: "${id}" }))`],
  ]);
}

function markupChange(page: Page, name: string): string {
  const markup = quoted(fragment(page));
  return page.choose([
    [4, () => `${name}.innerHTML = ${markup}`],
    [1, () => `${name}.innerHTML += ${markup}`],
    [1, () => `${name}.innerHTML = ${markup} + ${quoted(fragment(page, 1))}`],
    [1, () => `${name}.innerHTML = [1, 2].map(() => ${markup}).join("")`],
    [2, () => `${name}.insertAdjacentHTML("${page.word("beforeend afterbegin")}", ${markup})`],
    [0.5, () => `document.body.innerHTML = ${markup}`],
  ]);
}

function sheetChange(page: Page): string {
  const rules = quoted(sheet(page, true));
  return page.oneOf(
    `look.append(${rules})`,
    `look.${page.word("textContent innerHTML")} ${page.word("+= =")} ${rules}`,
    `look.appendChild(document.createTextNode(${rules}))`,
    `look.sheet.insertRule(${quoted(`p, b { ${declarations(page)} }`)}${page.oneOf("", ", 0", ", look.sheet.cssRules.length")})`,
    `document.head.insertAdjacentHTML("beforeend", ${quoted(`<style>${sheet(page, true)}</style>`)})`,
  );
}

function storageChange(page: Page, name: string): string {
  const field = page.word("title tabIndex draggable");
  if (page.chance(0.4)) return `${name}.${field} = save.${field} ${page.word("?? ?? ||")} ${page.word("1 2")}`;
  return page.oneOf(
    `save.${page.word(SAVED_FIELDS)} = ${value(page)}`,
    'localStorage.setItem("save", JSON.stringify(save))',
    `localStorage.${page.word("best last")} = ${value(page)}`,
    `${page.word("localStorage sessionStorage")}.setItem("best", ${value(page)})`,
    page.oneOf('localStorage.removeItem("best")', "delete localStorage.best"),
  );
}

function formChange(page: Page): string | undefined {
  return page.pick(
    [
      page.withTag("input textarea select", (name) => `${name}.value = ${value(page)}`),
      page.withTag("input button", (name) => `${name}.${page.word("checked disabled")} = ${switchArgument(page)}`),
      page.withTag("select", (name) => `${name}.remove(${page.oneOf("", "", "0", "undefined")})`),
      page.withTag("select", (name) => `${name}.add(new Option(${text(page)}${page.oneOf("", ", undefined", ", 0")}))`),
      page.withTag("table", (name) => `${name}.insertRow(${page.oneOf("", "-1", "0", "undefined")}).insertCell()`),
      page.withTag("input select form", (name) => `${name}.checkValidity()`),
      page.withTag("form", (name) => `${name}.${page.word("reset requestSubmit")}()`),
    ].filter(Boolean),
  );
}

function popoverChange(page: Page): string | undefined {
  const toggle = (name: string): string => `${name}.togglePopover(${page.maybe(switchArgument(page))})`;
  return page.chance(0.7)
    ? page.withTag("div", (name) => `${name}.popover && ${page.oneOf(toggle(name), `${name}.showPopover()`)}`)
    : page.withTag("dialog", (name) => `${name}.${page.oneOf("show()", "close()", `close(${value(page)})`)}`);
}

/** Actions during which the browser may call the program's handlers. */
export function firing(page: Page, { name }: Element): Form[] {
  if (page.place.isAnswer) return [];
  const ping = (): string => `new CustomEvent("ping", { bubbles: ${condition(page)}, detail: ${number(page)} })`;
  return [
    [page.on("tree", 6), () => treeChange(page, name)],
    [page.on("markup", 4), () => markupChange(page, name)],
    [page.on("focus", 2), () => `${name}.${page.word("focus focus blur")}()`],
    [page.on("dispatch", 2), () => `${name}.click()`],
    [page.on("dispatch", 3), () => `${page.oneOf(name, name, "document")}.dispatchEvent(${ping()})`],
    [page.on("forms", 5), () => formChange(page)],
    [page.on("popovers", 5), () => popoverChange(page)],
    [page.on("copies", 5), () => idChange(page, name)],
    [page.on("customElements", 2), () => `${name}.title = ${text(page)}`],
    [1, () => `${name}.${page.word("textContent textContent innerText")} = ${value(page)}`],
  ];
}

export function action(page: Page, element = page.element()): string {
  const { name } = element;
  const helper = page.pick(page.place.helpers);
  return page.choose([
    ...firing(page, element),
    [page.on("classes", 4), () => classChange(page, name)],
    [page.on("styles", 4), () => styleChange(page, name)],
    [page.on("attributes", 4), () => attributeChange(page, name)],
    [page.on("sheets", 4), () => sheetChange(page)],
    [page.on("storage", 3), () => storageChange(page, name)],
    [page.on("animation", 0.3), () => `${name}.animate({ opacity: [0, 1] }, ${page.word("500 60000")})`],
    [page.on("absent", 1), () => `${name}.${page.word("mozRequestFullScreen select showModal")}?.()`],
    [helper && !page.place.isAnswer ? 5 : 0, () => `${helper}(${page.maybe(switchArgument(page), 0.7)})`],
    [2, () => `console.log(${value(page)})`],
  ]);
}
