// Each shortened form must mean to Chromium what its original does, and replay must take the two for the same.
import { join } from "node:path";
import { describe, expect, test } from "vitest";

import { compile } from "../../src/compile/index.js";
import { golf } from "../../src/passes/index.js";
import { render } from "../../src/search/index.js";
import { templateOf } from "../../src/search/spell/index.js";
import { environmentOf } from "../../src/search/variant.js";
import { replay, watch } from "../replay/helpers.js";
import { sharedTab } from "./tab.js";

let blank: unknown;
const emptyTab = sharedTab();

const HTML = "<body><div id=p>Text</div><canvas id=c></canvas>";

function golfed(compiled): string {
  const environment = environmentOf({ compiled, html: HTML });
  return render(templateOf(golf(compiled, { environment, assume: [], decide: (_, usual) => usual }), environment));
}

/** Every computed style, the shape of the DOM apart from how it is styled, and the canvas's pixels. */
const LOOK = `({
  elements: [document.body, p, ...p.querySelectorAll(":not(style)")].map((element) => {
    const style = getComputedStyle(element);
    const attributes = [...element.attributes].filter(({ name }) => name != "style" && name != "class");
    return [element.tagName, element.innerText, ...attributes.map(({ name, value }) => name + "=" + value),
      ...[...style].map((name) => name + ":" + style.getPropertyValue(name))];
  }),
  picture: c.toDataURL(),
})`;

async function look(script: string) {
  const page = await emptyTab();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  // One frame is drawn, in the task that then reads the canvas, since WebGL clears it afterwards.
  await page.setContent(
    `<script>requestAnimationFrame = (f) => self.nextFrame = f</script>${HTML}<script>${script}</script>`,
  );
  const seen = await page.evaluate(`self.nextFrame?.(500); ${LOOK}`);
  expect(errors).toEqual([]);
  return seen;
}

async function expectSame(plain: string, short: string): Promise<void> {
  const before = await look(plain);
  blank ??= await look("");
  expect(before, "the original does something").not.toEqual(blank);
  expect(await look(short), short).toEqual(before);
  const [first, second] = await Promise.all(
    [plain, short].map((code) => watch(`${HTML}<script>${code}</script>`, replay(2))),
  );
  expect([second.error, second.unmodelled]).toEqual([undefined, []]);
  expect(second.lines, short).toEqual(first.lines);
  expect(second.hashes).toEqual(first.hashes);
}

/** Takes a program, and a piece of what it must become. */
async function check(source: string, expected: string): Promise<void> {
  const short = golfed({ linked: source, isModule: true });
  expect(short).toContain(expected);
  await expectSame(`{${source}}`, short);
}

const painting = (code) => `const x = c.getContext("2d"); ${code}`;
const inStripes = (colour) =>
  painting(`for (let i = -20; i < 280; i++) { x.fillStyle = ${colour}; x.fillRect(i + 20, 0, 1, 9); }`);

describe("on a canvas", () => {
  test.each([
    ['"#FFFFFF"', "#fff"],
    ['"#ff0000"', "red"],
    ['"magenta"', "#f0f"],
    ['"#11223344"', "#1234"],
    ['"rgb(210, 180, 140)"', "tan"],
    ['"rgba(0, 0, 0, 0.2)"', "#0003"],
    ['"rgba(9, 99, 0, 0.15)"', "rgb(9,99,0,.15"],
    ['"rgb(" + i + ", " + i / 3 + ", 0)"', "rgb("],
    ['"hsl(" + i * 1.7 + ", 80%, 60%)"', " 80 60"],
    ['"hsla(" + i + ", 100%, 33.5%, " + i / 200 + ")"', ",100%,33.5%,"],
    ['"hsl(200, " + i + "%, 60%)"', "%,60%"],
  ])("the colour %s", (colour, expected) => check(inStripes(colour), expected));

  test("a gradient's stops", () =>
    check(
      painting(`const g = x.createLinearGradient(0, 0, 99, 0);
        g.addColorStop(0, "transparent"); g.addColorStop(1, "hsla(9, 80%, 60%, 0.5)");
        x.fillStyle = g; x.fillRect(0, 0, 99, 99);`),
      "hsl(9,80%,60%,.5)",
    ));

  test.each([
    ["hsla( 200 , 90% , 47% , 0.01 )", "( 200 ,"],
    ["rgb(9, 0.50, 2.5)", "0.50"],
  ])("a gradient's stop %s, which Chromium's quick parser would read differently", (colour, expected) =>
    check(
      painting(`const g = x.createLinearGradient(0, 0, 99, 0);
        g.addColorStop(0, "${colour}"); x.fillStyle = g; x.fillRect(0, 0, 99, 99);`),
      expected,
    ),
  );

  test("a font", () =>
    check(painting('x.font = "bold  0.9em Red, monospace"; x.fillText("Score", 9, 40);'), "bold .9em Red,monospace"));

  test("a full circle, and a line from where it ends", () =>
    check(
      painting("x.lineWidth = 9; x.arc(70, 70, 50, 0, 2 * Math.PI, false); x.lineTo(0, 0); x.stroke(); x.fill();"),
      "0,7)",
    ));
});

describe("in the DOM", () => {
  const sheet = (css) => `document.head.appendChild(document.createElement("style")).textContent = \`${css}\`;`;
  test.each([
    ['p.style.transform = "translate(1px, 0.5px) rotate(2deg)";', "translate(1px,.5px)rotate(2deg)"],
    ['p.style.border = "1px solid black";', "1px solid #000"],
    ['p.style.color = "hsla(9, 80%, 60%, 0.5)";', "hsl(9,80%,60%,.5)"],
    ['p.style.boxShadow = "rgb(255, 0, 0) 1px 2px, rgba(0, 0, 0, 0.5) -1px 0";', "red 1px 2px,rgb(0,0,0,.5)-1px 0"],
    ['p.style.background = "linear-gradient(white, #000000 50%)";', "(#fff,#000 50%)"],
    ['p.style.cssText = "width: calc((9px + 2%) * 2); font: 16px / 1.5 serif; margin: 0px 1px;";', "16px/1.5 serif"],
    ['p.style.marginTop = "0"; p.style.fontSize = "9px";', "margin-top:0;font-size:9px"],
    [
      `${sheet("body > .panel.wide { grid-template-columns: repeat(4, 9px); color: #ffcc66 !important; }")}
      p.className = "panel"; p.classList.add("wide");`,
      "body>.e.t{",
    ],
    [
      sheet(
        "@keyframes fade { from { opacity: 0.5; } } #p { animation: fade 1s paused; } @media (min-width: 9px) { #p { top: 0px; } }",
      ),
      "opacity:.5",
    ],
    [
      `p.innerHTML = '<ul title="a">\\n  <li>One</li><li><input type="checkbox" checked="" /></li></ul>';`,
      "<li>One<li>",
    ],
    ['p.style.width = 90; p.style.opacity = 0.5; p.style.rotate = "calc(1deg + 2deg)";', "width:90;opacity:.5"],
    [
      `${sheet("div { color: black; li:not(.done) b { color: red; } top: 0px; }")} p.innerHTML = "<li><b>One</b></li>";`,
      "li:not(.e) b{",
    ],
    [
      sheet("@media (min-width: 9px) and (color) { #p { --gap: 0.50px; margin: var(--gap) 0px; } }"),
      "@media(min-width:9px) and (color){",
    ],
    [
      `p.innerHTML = '<b style="color: white; margin: 0px 0.5em;">One</b><style> b { top: 1px; } </style>';`,
      "<style>b{top:1px}",
    ],
    ['p.innerHTML = "<p>One</p><table><tr><td>Two</td></tr></table>";', "</p><table>"],
    ['p.textContent = "Score  " + 9;', "innerText"],
  ])("%s", check);
});

test("a WebGL program draws the same picture from its shortened shaders", async () => {
  const compiled = await compile(join(import.meta.dirname, "../samples/torus/main.ts"));
  const short = golfed(compiled);
  expect(short).not.toMatch(/u_time|ARRAY_BUFFER|\/\/ Signed/);
  expect((await look(short)).elements[0][1], "this Chromium has WebGL").not.toContain("Sorry");
  await expectSame(compiled.plain, short);
});
