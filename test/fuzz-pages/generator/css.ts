/** Colours, declarations and style sheets, in the many ways that people write them. */
import { hole, type Page } from "./page.js";
import { number } from "./values.js";

/** With `isLive`, a text may hold placeholders, and so must go into a template literal. */
export function colour(page: Page, isLive = false): string {
  const amount = (most: number): string =>
    isLive && page.chance(0.4) ? hole(`(${number(page)}) * ${page.word("10 25.5 60")}`) : `${page.between(0, most)}`;
  const alpha = page.word("0.5 0.25 1 1.0 0 .8 0.333");
  return page.oneOf(
    page.word("red white black Yellow magenta transparent rebeccapurple currentColor"),
    page.word("#ff0000 #FFFFFF #000000 #112233 #11223344 #c0c0c0 #0f08 #123457 ff0000"),
    `rgb(${amount(255)}, ${amount(255)}, ${page.word("0 255 51 127.5")})`,
    `rgba(${amount(255)}, 0, 255, ${alpha})`,
    `hsl(${amount(360)}, ${page.word("100 80 0")}%, ${amount(100)}%)`,
    `hsl(${amount(360)}deg 70% 50% / ${alpha})`,
  );
}

function length(page: Page, isLive: boolean): string {
  if (isLive && page.chance(0.3)) return `${hole(number(page))}${page.oneOf("px", "px", "%", "")}`;
  return page.oneOf(page.word("0 0px 10px 0.50em 12 0% 1.0px 25% -4px"), "8px", "calc(2px + 10%)", "calc(0px + 1em)");
}

/** A property and its value. The player compares each of these properties. */
export function setting(page: Page, isLive = false): [property: string, value: string] {
  const size = (): string => length(page, isLive);
  const paint = (): string => colour(page, isLive);
  return page.choose<[string, string]>([
    [5, () => [page.word("color color background background-color outline-color"), paint()]],
    [4, () => [page.word("width height left top margin-left padding font-size line-height border-radius"), size()]],
    [1, () => ["margin", page.several(2, 4, size).join(" ")]],
    [2 + page.on("animation", 8), () => ["opacity", page.word("0 1 0.5 0.250")]],
    [1, () => ["border", `${size()} solid ${paint()}`]],
    [1, () => ["box-shadow", `0px 0px ${size()} ${paint()}`]],
    [1, () => ["background", `linear-gradient(${page.oneOf("0deg", "to right")}, ${paint()} 0%, ${paint()} 100%)`]],
    [1, () => ["transform", `translate(${size()}, 0px) ${page.word("rotate(0deg) scale(1.50) rotate(0.5turn)")}`]],
    [1, () => ["font", page.oneOf("bold 12px Arial, sans-serif", "normal 1.0em 'Courier New'", "400 9px / 2 serif")]],
    [1, () => ["font-weight", page.word("bold normal 700")]],
    [1, () => ["display", page.word("none block inline-block flex")]],
    [1, () => ["position", page.word("absolute relative fixed")]],
    [0.5, () => ["white-space", page.word("pre pre-line nowrap")]],
    [0.5, () => ["z-index", page.word("0 10 1000")]],
    [0.5, () => ["flex", page.oneOf("1 1 0px", "1 0%", "0 0 auto")]],
    [0.7, () => ["--tone", page.chance(0.5) ? paint() : size()]],
    [
      0.7,
      () =>
        page.random.pick([
          ["color", "var(--tone, blue)"],
          ["width", "calc(var(--tone) + 5px)"],
        ]),
    ],
    [page.on("animation", 2), () => ["transition", `${page.word("opacity all")} ${page.word("60s 500ms 0s 0.50s")}`]],
  ]);
}

export function declarations(page: Page, isLive = false): string {
  const list = page.several(1, 3, () => `${setting(page, isLive).join(": ")}${page.maybe(" !important", 0.08)}`);
  return `${list.join("; ")}${page.maybe(";", 0.7)}`;
}

function selector(page: Page): string {
  const simple = (): string =>
    page.oneOf(page.word("p b li td * *"), page.element().tag, `.${page.className()}`, `#${page.element().id}`);
  const pseudo = (): string =>
    page.oneOf(
      ":first-child",
      `:not(.${page.className()})`,
      ":not(:empty)",
      ":focus",
      '[title="a b"]',
      ":nth-child(2n + 1)",
    );
  const qualified = (): string => `${simple()}${page.maybe(pseudo(), 0.3)}`;
  return [page.chance(0.3) ? `body${pseudo()}` : [], page.several(1, 2, qualified)]
    .flat()
    .join(page.oneOf(" ", " ", " > ", ", ", " + ", " :is(b, li), "));
}

function rule(page: Page, isLive: boolean, depth = 0): string {
  const body = (): string => declarations(page, isLive);
  const inner = (): string => rule(page, isLive, depth + 1);
  const nesting = depth < 2 ? 1 : 0;
  return page.choose([
    [5, () => `${depth > 0 ? page.maybe("& ", 0.3) : ""}${selector(page)} { ${body()} }`],
    [
      3 * nesting,
      () => `${page.word("html html body div")} { ${setting(page).join(": ")}; ${inner()} ${page.maybe(body(), 0.2)} }`,
    ],
    [
      nesting,
      () => `@media ${page.oneOf("(min-width: 0px)", "screen and (max-width: 900px)", "print")} { ${inner()} }`,
    ],
    [
      0.5,
      () => `${page.word("p b div")}::before { content: ${page.oneOf('"a  b"', "'; }'", '"0.50px"', "attr(title)")}; }`,
    ],
    [0.5, () => `/* ${page.word("look }")} */`],
  ]);
}

export function sheet(page: Page, isLive = false): string {
  return page.several(1, 3, () => rule(page, isLive)).join(page.oneOf("\n", " "));
}

/** Rules by which each of the page's classes shows, or starts an animation or a transition. */
export function classRules(page: Page): string {
  const rules = page.classes.map((name) =>
    page.sometimes("animation", 0.7)
      ? `.${name} { animation: pulse 60s linear; } @keyframes pulse { from { opacity: 0.0; } 100% { color: ${colour(page)}; } }`
      : `.${name} { color: ${colour(page)}; ${declarations(page)} }`,
  );
  return [...rules, ...(page.sometimes("animation") ? ["body * { transition: all 60s linear; }"] : [])].join("\n");
}
