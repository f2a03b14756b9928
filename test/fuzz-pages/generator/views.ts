/** A program that draws its page as an application does: from templates, through helpers, and with data on its elements. */
import { fragment } from "./markup.js";
import { hole, type Page, quoted } from "./page.js";
import { statement } from "./statements.js";

const RULES = [
  ".cell { color: #336699; padding: 2px }",
  ".cell.lit { background-color: #ffcc66 }",
  ".lit { font-weight: bold }",
  ".rank1 { opacity: 0.5 }",
  "#note { margin: 3px; border: none }",
  "#board p { color: tan }",
  "#board { display: grid; grid-template-columns: repeat(2, 40px); grid-auto-rows: 30px }",
];
/** Rules under which more white space shows. */
const RARE_RULES = [
  "p { display: inline }",
  "li { display: inline-block }",
  ".lit { display: none }",
  ".cell { float: left }",
  "div { white-space: pre-wrap }",
  'li::before { content: "-" }',
  '[data-row="1"] { color: red }',
];

function rules(page: Page): string {
  return [...RULES.filter(() => page.chance(0.7)), page.maybe(page.random.pick(RARE_RULES), 0.25)].join("\n");
}

function label(page: Page): string {
  return page.choose([
    [4, () => page.oneOf("lives", '"Hit " + lives', 'busy ? "on" : ""', 'busy ? " a  b " : "c"', "lives.toFixed(1)")],
    [0.6, () => page.oneOf('"<b>" + lives', '"&amp;"', '"<pre>"', "'\"'", "busy ? null : 1")],
  ]);
}

function classes(page: Page): string {
  return page.oneOf(
    "cell",
    `cell ${hole('busy ? "lit" : ""')}`,
    `cell${hole('busy ? " lit" : ""')}`,
    `rank${hole("lives % 3")} lit`,
    hole('busy ? "cell" : "lit"'),
  );
}

function item(page: Page, tag: string, inner: string): string {
  const gap = (): string => page.oneOf("", " ", "\n    ");
  const attributes = [
    page.maybe(` class="${classes(page)}"`),
    page.maybe(` title="${hole(label(page))}"`, 0.2),
    page.maybe(`\n  style="margin: ${hole("lives")}px; background-color: #ff0000"`, 0.2),
    page.maybe(` style="color: ${hole(page.oneOf('busy ? "#ff0000" : "tan"', 'busy ? "" : "tan"'))}; top: 0px"`, 0.15),
    page.maybe(` ${hole('busy ? "hidden" : ""')}`, 0.1),
  ];
  return `${gap()}<${tag}${attributes.join("")}>${gap()}${inner}${gap()}</${tag}>${gap()}`;
}

/** Markup that is joined from pieces, and the code that must come before it. */
function template(page: Page): [before: string, markup: string] {
  const [outer, tag] = page.word("ul/li div/p div/button p/span div/div p/div").split("/");
  const row = quoted(item(page, tag, `${hole("n")} ${hole(label(page))}`));
  const [before, rows] = page.random.pick([
    ["", `[1, 2].map((n) => ${row}).join(${page.oneOf('""', '"\\n"')})`],
    [`const row = (n) => ${row};`, page.oneOf('[1, 2].map(row).join("")', "row(1) + row(2)")],
    [`let rows = ""; for (let n = 0; n < 2; n++) rows += ${row};${page.maybe(" console.log(rows);", 0.1)}`, "rows"],
    [`const rows = []; for (let n = 0; n < 2; n++) rows.push(${row});`, 'rows.join("")'],
  ]);
  const parts = [
    item(page, outer, hole(rows)),
    page.maybe(item(page, page.word("h1 p b"), hole(label(page)))),
    page.maybe(page.oneOf("tail", fragment(page, 1)), 0.4),
  ];
  return [before, (page.chance(0.5) ? parts : parts.reverse()).join("")];
}

function templateView(page: Page): [setUp: string, update: string] {
  const [before, markup] = template(page);
  const given = quoted(page.maybe(`<style>${rules(page)}</style>`, 0.3) + markup);
  const store = page.oneOf(
    `innerHTML = ${given}`,
    `innerHTML = ${given}`,
    `innerHTML += ${given}`,
    `insertAdjacentHTML("beforeend", ${given})`,
  );
  return ["", `{ ${before}\nboard.${store}; }`];
}

/** A form that is written once, and whose parts are then looked up. */
function writtenView(page: Page, find: (id: string) => string): [setUp: string, update: string] {
  const lines = [
    `<div id="panel">`,
    `  <p id="note">Hello <b id="inner">you</b></p>`,
    `  <button id="go" data-id="go" type="button">Go</button>${page.maybe('<i id="note"></i>', 0.1)}`,
    "</div>",
  ];
  const markup = page.chance(0.7) ? quoted(lines.join("\n")) : `${JSON.stringify(lines)}.join("")`;
  const [note, inner] = ["note", "inner"].map((id) => (page.chance(0.6) ? `${id}View` : find(id)));
  const setUp = [
    `board.innerHTML = ${markup};`,
    `const noteView = ${find("note")}, innerView = ${find("inner")};`,
    `${find("go")}.addEventListener("click", () => { lives += 2; });`,
    page.maybe(`${find("panel")}.addEventListener("click", () => { lives *= 2; });`),
  ];
  page.heard.push({ type: "click", id: "go" });
  const change = page.oneOf(
    "",
    "",
    `${note}.textContent = "gone";`,
    `${note}.remove();`,
    `board.innerHTML = ${markup};`,
  );
  return [setUp.join("\n"), `${inner}.textContent = ${label(page)};\nif (lives > 3) { ${change} }`];
}

/** Elements that are made one by one, and perhaps found again by their data. */
function madeView(page: Page): [setUp: string, update: string] {
  const hasData = page.chance(0.5);
  const stores = [
    page.oneOf(`item.className = ${quoted(classes(page))};`, 'item.classList.add("cell");', ""),
    page.maybe('if (busy) item.classList.add("lit");', 0.4),
    page.maybe(
      `item.style.color = busy ? "#ff0000" : ${page.oneOf('"tan"', '"tan"', '""')};\nitem.style.margin = lives + "px";`,
    ),
    page.maybe(`item.textContent = ${label(page)};`, 0.8),
    hasData ? `item.dataset.row = ${page.oneOf("String(n)", "n", quoted(hole("n")), "busy")};` : "",
  ];
  const tag = page.word("li p span button div");
  if (tag === "button") stores.push(page.maybe('item.type = "button";'));
  const steps = page.chance(0.2) ? stores.reverse() : stores;
  steps.splice(page.between(0, steps.length), 0, `board.${page.word("append appendChild prepend")}(item);`);
  const make = page.chance(0.7)
    ? `const item = document.createElement("${tag}");\n${steps.join("\n")}`
    : `const cell = { at: n, item: document.createElement("${tag}") };\n${steps.join("\n").replace(/\bitem\b/g, "cell.item")}
cells.push(cell);
if (lives > 2) cells[0].item.title = cells[0].at;`;
  const found = page.oneOf(
    'board.querySelector("li, p, span, button, div")',
    'board.querySelector(".cell")',
    "board.lastElementChild",
  );
  const read = page.oneOf("+one.dataset.row", "one.dataset.row + 1", 'one.dataset.row === "0"', "one.dataset.other");
  return [
    "const cells = [];",
    `${page.maybe("board.replaceChildren();")}\nfor (let n = 0; n < 2; n++) { ${make} }
${page.maybe(`{ const one = ${found}; if (one) console.log(${hasData ? read : 'one.matches(".lit")'}); }`, hasData ? 1 : 0.3)}`,
  ];
}

function helperView(page: Page): [setUp: string, update: string] {
  const style = (): string =>
    page.oneOf(
      '{ color: busy ? "#ff0000" : "tan", marginTop: "2px" }',
      `{ padding: ${quoted(`${hole("lives")}px`)}, backgroundColor: "#ffcc66", opacity: 0.5 }`,
      `{ margin: "1px", marginLeft: ${page.oneOf('"4px"', '""', '"1px; color: red"', "null")} }`,
    );
  const props = (): string =>
    page.oneOf(
      "{}",
      `{ textContent: ${label(page)} }`,
      `{ className: ${quoted(classes(page))} }`,
      page.maybe('{ style: "top: 1px" }', 0.2) || "{}",
    );
  const setUp = `function make(tag, props = {}, style = {}) {
const node = document.createElement(tag);
Object.assign(node, props);
Object.assign(node.style, style);
return node;
}`;
  const made = page.several(
    2,
    3,
    () => `make("${page.word("p button")}", ${props()}${page.maybe(`, ${style()}`, 0.8)})`,
  );
  return [setUp, `board.replaceChildren(${made.join(", ")});`];
}

/** The markup, and the code that follows the program's state. */
export function views(page: Page): [html: string, code: string] {
  const helper = page.random.pick([
    "",
    "",
    "const find = (id) => document.getElementById(id);",
    'const find = (id) => document.querySelector("#" + id);',
    'function find(id) { const it = document.getElementById(id); if (!it) throw new Error("No " + id); return it; }',
  ]);
  const find = (id: string): string =>
    helper ? `find("${id}")` : page.oneOf(`document.getElementById("${id}")`, `document.querySelector("#${id}")`);
  const other = page.word("status message");
  const html = `<div id=board data-id=board></div><p id=${other} data-id=other>Ready</p>`;
  page.place.elements.push({ tag: "div", id: "board", name: "board" }, { tag: "p", id: "other", name: "line" });
  const sheet = `const sheet = document.createElement("style");\nsheet.textContent = ${quoted(rules(page))};\ndocument.head.append(sheet);`;
  const [setUp, update] = page.choose([
    [3, () => templateView(page)],
    [2, () => writtenView(page, find)],
    [3, () => madeView(page)],
    [1.5, () => helperView(page)],
  ]);
  page.heard.push({ type: "click", id: "other" });
  const code = [
    helper,
    `const board = ${find("board")}, line = ${find(other)};`,
    page.maybe('line.style.color = "tan";\nline.style.margin = "2px";', 0.3),
    page.maybe(sheet, 0.7),
    setUp,
    `const update = () => {\nbusy = !busy;\nlives++;\n${update}\nline.title = lives;\n${page.maybe(statement(page), 0.25)}\n};`,
    `${page.oneOf('line.addEventListener("click", update)', "line.onclick = update", 'for (const type of ["click", "keydown"]) line.addEventListener(type, update)')};`,
    "update();",
  ];
  return [html, code.join("\n")];
}
