/** Expressions: numbers, conditions, texts, and values from outside that may be absent or of another type. */
import { hole, type Page, quoted } from "./page.js";

/** Saved data borrows names from the browser, as it does in games, and an older save lacks some or holds others. */
export const SAVED_FIELDS = "width length title tabIndex draggable";

const EVENT_MEMBERS: [types: RegExp, members: string][] = [
  [/^key/, "key code keyCode which shiftKey repeat"],
  [/^(?:mouse|pointer|click|dbl|context|wheel)/, "clientX clientY pageX offsetX button shiftKey"],
  [/^touch/, "touches?.length changedTouches?.[0].clientX"],
  [/^wheel/, "deltaY"],
  [/^ping/, "detail"],
  [/./, "type target.id currentTarget?.nodeName eventPhase defaultPrevented"],
];

/** A member of one of the kinds of event that the handler is given. The others may lack it. */
export function eventMember(page: Page): string | undefined {
  const type = page.pick(page.place.events);
  if (!type) return undefined;
  const lists = EVENT_MEMBERS.filter(([types]) => types.test(type));
  return `event.${page.word((page.chance(0.7) ? lists[0] : page.random.pick(lists))[1])}`;
}

/** A read that makes the browser work out styles or layout first. */
export function layoutRead(page: Page, name = page.element().name): string {
  return page.oneOf(
    `${name}.${page.word("offsetWidth offsetHeight offsetTop offsetLeft clientWidth clientHeight scrollHeight scrollTop")}`,
    `${name}.${page.word("offsetWidth offsetHeight innerText.length getClientRects().length")}`,
    `${name}.getBoundingClientRect()${page.word(".width .top .left")}`,
    `getComputedStyle(${name}).${page.word("opacity width color transform getPropertyValue('left')")}`,
  );
}

/** A value that the program did not make, or an argument that may have been left out. */
export function outside(page: Page): string {
  const { name } = page.element();
  return page.choose([
    [6, () => eventMember(page)],
    [6, () => page.pick(page.place.optionals)],
    [page.on("storage", 6), () => `save.${page.word(SAVED_FIELDS)}`],
    [page.on("storage", 3), () => page.word('localStorage.best localStorage.getItem("best") localStorage.last')],
    [page.on("attributes", 4), () => `${name}.${page.word('dataset.value dataset.width getAttribute("title") title')}`],
    [page.on("forms", 4), () => `${name}.${page.word("value checked selectedIndex valueAsNumber disabled")}`],
    [page.on("layout", 2), () => layoutRead(page)],
    [page.on("styles", 1), () => `${name}.style.${page.word("color left opacity cssText length")}`],
    [page.on("markup", 0.5), () => `${name}.${page.word("innerHTML textContent childNodes.length")}`],
    [page.on("classes", 0.5), () => `${name}.className`],
    [
      page.on("tree", 2),
      () => `${name}.${page.word("isConnected children.length firstElementChild?.id parentNode?.nodeName")}`,
    ],
    [page.on("focus", 2), () => "document.activeElement?.id"],
    [page.on("canvas", 2), () => `ctx.${page.word("fillStyle lineWidth globalAlpha font canvas.width")}`],
    [page.on("absent", 4), () => `${name}.${page.word("value width length checked volume href")}`],
    [page.on("absent", 3), () => page.word("navigator.standalone screen.mozOrientation document.mozHidden Math.TAU")],
    [0.5, () => `${name}.${page.word("id hidden tabIndex")}`],
  ]);
}

export function number(page: Page): string {
  const variable = page.random.pick(page.place.numbers);
  return page.choose([
    [3, () => page.word("0 1 2 5 10 0.5 12")],
    [4, () => variable],
    [2, () => `${variable} ${page.word("+ * % -")} ${page.between(2, 5)}`],
    [1.5, () => `(${page.word("Number parseFloat")}(${outside(page)}) || ${page.between(0, 2)})`],
    [0.3, () => "Math.floor(Math.random() * 9)"],
  ]);
}

/** Whether a member that not every browser has is there. */
function featureTest(page: Page): string {
  const [owner, member] = page.random.pick([
    [page.element().name, page.word("mozRequestFullScreen requestFullscreen ontouchstart showModal select")],
    ["Math", page.word("clamp hypot lerp")],
    ["navigator", page.word("vibrate msSaveBlob getGamepads")],
    ["document", page.word("mozCancelFullScreen startViewTransition attachEvent")],
    ["globalThis", page.word("webkitAudioContext ontouchstart chrome mozRequestAnimationFrame")],
  ]);
  return page.oneOf(`"${member}" in ${owner}`, `!!${owner}.${member}`, `typeof ${owner}.${member} === "function"`);
}

export function condition(page: Page): string {
  const comparison = (): string =>
    page.oneOf("=== undefined", "!== null", "== null", "=== 0", '!== ""', "=== false", '=== "7"', "=== 7", "> 3");
  return page.choose([
    [4, () => `${page.maybe("!", 0.3)}${page.pick(page.place.flags)}`],
    [2, () => `${page.pick(page.place.numbers)} ${page.oneOf("> 1", "% 2 === 0", "< 3", "!== 0")}`],
    [2, () => `${outside(page)} ${comparison()}`],
    [0.5, () => `typeof ${outside(page)} === "${page.word("number string undefined")}"`],
    [page.on("keys", 12), () => `held.has("${page.word("Space Enter KeyA")}")`],
    [page.on("classes", 1), () => `${page.element().name}.classList.contains("${page.className()}")`],
    [page.on("absent", 3), () => featureTest(page)],
  ]);
}

/** An argument that the browser treats as true or false, and for which undefined may mean something else. */
export function switchArgument(page: Page): string {
  return page.choose([
    [5, () => condition(page)],
    [3, () => page.pick(page.place.optionals)],
    [1, () => outside(page)],
    [2, () => page.word("true false undefined 0 null")],
  ]);
}

export function text(page: Page): string {
  return page.choose([
    [2, () => quoted(page.oneOf("Go", "", "Game  over", "a\nb", " x ", "1 < 2 & 3", "7", "café"))],
    [3, () => quoted(`${page.oneOf("Score: ", "", "x")}${hole(number(page))}`)],
    [1, () => `String(${page.pick(page.place.flags)})`],
    [1, () => `(${condition(page)} ? "yes" : "no")`],
  ]);
}

/** Anything that can be logged, shown or stored. */
export function value(page: Page): string {
  return page.choose([
    [2, () => text(page)],
    [2, () => number(page)],
    [2, () => condition(page)],
    [1, () => outside(page)],
    [2, () => `(${outside(page)} ${page.word("?? ?? || +")} ${page.word('1 0.5 "none" ""')})`],
  ]);
}
