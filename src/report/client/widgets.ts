import { type Child, element } from "../../support/web/element.js";

const SIGNS: Record<string, string> = { " ": "·", "\n": "↵", "\t": "→" };
/** A browser draws what is within one and a half screens of the view. */
const SCREENS_LAID_OUT = 2;
/** In pixels: the file's name that covers the top of the source. */
const HEADING_HEIGHT = 30;

export function figure(size: number): string {
  return size.toFixed(1).replace("-", "−");
}

/** A figure in front of a bar whose length is its share of `most`. */
export function meter(size: number, most: number, text = figure(size)): HTMLElement {
  const style = `--share:${Math.min(1, Math.abs(size) / (most || 1)).toFixed(3)}`;
  return element("span", { class: size < 0 ? "meter loss" : "meter", style }, text);
}

/** For a size that was measured in whole units. */
export function wholeMeter(size: number, most: number): HTMLElement {
  return meter(size, most, String(size).replace("-", "−"));
}

export function note(...text: Child[]): HTMLElement {
  return element("p", { class: "note" }, text);
}

/** Calls the handler for a key that has one, instead of the browser's own action. */
export function onKeys(target: HTMLElement, handlers: Record<string, () => void>): void {
  target.addEventListener("keydown", (event) => {
    if (!Object.hasOwn(handlers, event.key) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    handlers[event.key]();
  });
}

/** Text in which every space and line end can be seen. It is copied as it is. */
export function quoted(text: string): HTMLElement {
  const parts = text.split(/(\s)/).map((part, index) => {
    if (index % 2 === 0) return part;
    return element("span", { class: "blank", "data-sign": SIGNS[part] ?? SIGNS[" "] }, part);
  });
  return element("code", { class: "quote" }, parts);
}

/**
 * A block that has not been in view has only a guessed height. Those near a target must have their real ones before
 * the pane scrolls, or they would push the target away as they came into view.
 */
function layOutAround(pane: HTMLElement, target: Element): void {
  const blocks = [...pane.querySelectorAll<HTMLElement>(".block")];
  const own = blocks.findIndex((block) => block.contains(target));
  for (const step of [-1, 1]) {
    for (let at = own, height = 0; blocks[at] && height < SCREENS_LAID_OUT * innerHeight; at += step) {
      blocks[at].classList.add("laid-out");
      if (at !== own) height += blocks[at].offsetHeight;
    }
  }
}

/** Scrolls a pane, and not the page, if something in it is out of view. */
export function reveal(pane: HTMLElement, target: Element): void {
  const outer = pane.getBoundingClientRect();
  const { top, bottom } = target.getBoundingClientRect();
  const isDrawn = target.checkVisibility({ contentVisibilityAuto: true });
  if (isDrawn && top >= outer.top + HEADING_HEIGHT && bottom <= outer.bottom) return;
  layOutAround(pane, target);
  const inner = target.getBoundingClientRect();
  const above = Math.max(HEADING_HEIGHT, (outer.height - inner.height) / 3);
  pane.scrollTop += inner.top - pane.getBoundingClientRect().top - above;
}

export interface Row {
  cells: Child[];
  pick?: () => void;
}

/** A table is one stop for Tab. The arrow keys then move through its rows, picking each. */
export function table(headings: readonly string[], rows: readonly Row[], kind: string): HTMLElement {
  const body = element("tbody");
  let current = 0;
  const pick = (index: number): void => {
    if (!rows[index]?.pick) return;
    body.rows[current].tabIndex = -1;
    current = index;
    body.rows[index].tabIndex = 0;
    body.rows[index].focus();
    rows[index].pick();
  };
  for (const [index, row] of rows.entries()) {
    const cells = row.cells.map((cell) => element("td", {}, cell));
    const made = body.appendChild(element("tr", row.pick ? { tabindex: index === 0 ? 0 : -1 } : {}, cells));
    made.addEventListener("click", () => pick(index));
  }
  onKeys(body, {
    ArrowDown: () => pick(current + 1),
    ArrowUp: () => pick(current - 1),
    Home: () => pick(0),
    End: () => pick(rows.length - 1),
    Enter: () => pick(current),
    " ": () => pick(current),
  });
  const head = element(
    "tr",
    {},
    headings.map((heading) => element("th", { scope: "col" }, heading)),
  );
  return element("table", { class: kind }, element("thead", {}, head), body);
}

/** Each panel is made when its tab is first chosen. */
export function tabs(panels: Record<string, () => Child[]>): HTMLElement {
  const names = Object.keys(panels);
  const buttons = names.map((name, index) =>
    element("button", { role: "tab", id: `tab-${index}`, "aria-controls": `panel-${index}` }, name),
  );
  const bodies = names.map((_, index) =>
    element("div", { role: "tabpanel", id: `panel-${index}`, "aria-labelledby": `tab-${index}`, class: "scroll" }),
  );
  let current = 0;
  const show = (chosen: number): void => {
    current = (chosen + names.length) % names.length;
    const body = bodies[current];
    if (!body.hasChildNodes()) for (const child of panels[names[current]]()) if (child) body.append(child);
    for (const [index, button] of buttons.entries()) {
      button.ariaSelected = String(index === current);
      button.tabIndex = index === current ? 0 : -1;
      bodies[index].hidden = index !== current;
    }
  };
  const move = (by: number): void => {
    show(current + by);
    buttons[current].focus();
  };
  const list = element("div", { role: "tablist", "aria-label": "Details" }, buttons);
  for (const [index, button] of buttons.entries()) button.addEventListener("click", () => show(index));
  onKeys(list, { ArrowRight: () => move(1), ArrowLeft: () => move(-1) });
  show(0);
  return element("section", { class: "pane details" }, list, bodies);
}
