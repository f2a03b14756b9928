/** Statements about the 2D context `ctx`. */
import { colour } from "./css.js";
import { type Page, quoted } from "./page.js";
import { number, switchArgument, text } from "./values.js";

function setState(page: Page): string {
  return page.choose([
    [4, () => `ctx.${page.word("fillStyle fillStyle strokeStyle shadowColor")} = ${quoted(colour(page, true))};`],
    // Few values, so that a store often repeats an earlier one.
    [3, () => `ctx.fillStyle = "${page.word("red #0000ff")}";`],
    [1, () => `ctx.${page.word("lineWidth globalAlpha shadowOffsetX")} = ${number(page)};`],
    [1, () => `ctx.font = "${page.oneOf("bold 12px Arial", "normal 16.0px serif", "9px 'Courier New', monospace")}";`],
    [0.5, () => `ctx.globalCompositeOperation = "${page.word("lighter xor source-over")}";`],
    [1, () => `ctx.${page.oneOf("translate(3, 2)", "rotate(Math.PI / 8)", "scale(1.5, 1)", "resetTransform()")};`],
    [2, () => `ctx.${page.word("save save restore restore reset")}();`],
    [
      1,
      () =>
        `ctx.canvas.${page.oneOf("width = 32", "height += 0", "width = ctx.canvas.width", 'setAttribute("width", "30")')};`,
    ],
  ]);
}

function draw(page: Page): string {
  const point = (): string => `${number(page)}, ${page.between(2, 16)}`;
  const last = (argument: string): string => page.maybe(`, ${argument}`);
  const angles = page.oneOf("0, Math.PI * 2", "0, 2 * Math.PI", "0, Math.PI", "1, 6.28", "1, Math.PI * 2");
  const path = (): string =>
    page.oneOf(
      `ctx.arc(${point()}, 7, ${angles}${last(switchArgument(page))});`,
      `ctx.ellipse(${point()}, 8, 4, 0, ${angles}${last(switchArgument(page))});`,
      `ctx.rect(${point()}, 9, 9);`,
      `ctx.lineTo(${point()});`,
    );
  const paint = page.oneOf("fill()", "stroke()", 'fill("evenodd")', 'fill("nonzero")');
  return page.choose([
    [4, () => `ctx.${page.word("fillRect fillRect strokeRect clearRect")}(${point()}, 9, 6);`],
    [3, () => `${page.maybe("ctx.beginPath(); ", 0.8)}${page.several(1, 2, path).join(" ")} ctx.${paint};`],
    [
      1.5,
      () =>
        `ctx.fillText(${text(page)}, ${point()}${last(page.pick(page.place.optionals) ?? page.word("undefined 0 9"))});`,
    ],
    [0.5, () => `ctx.drawImage(ctx.canvas, ${point()});`],
    [0.5, () => `console.log(ctx.getImageData(5, 8, 1, 1).data[${page.between(0, 3)}]);`],
    [
      0.7,
      () =>
        `{ const fade = ctx.createLinearGradient(0, 0, 30, 0); fade.addColorStop(0, "#ff0000"); ctx.fillStyle = fade;
fade.addColorStop(1, "${page.oneOf("rgba(0, 0, 255, 0.5)", "hsl(120, 80%, 40%)", "white")}"); ctx.fillRect(0, 0, 30, 4); }`,
    ],
  ]);
}

/** A step of a scene, in the plain forms whose state the passes can follow. */
function sceneStep(page: Page, depth: number): string {
  const at = (): string => `${page.between(0, 20)} + beat % 5, ${page.between(2, 16)}`;
  const steps = (): string => page.several(1, 3, () => sceneStep(page, depth + 1)).join(" ");
  const nests = depth < 2 ? 1 : 0;
  const colours = ['"#000"', '"black"', '"red"', '"#00f8"', '"nonsense"', '"hsl(" + beat % 9 * 40 + ",80%,50%)"'];
  return page.choose([
    [4, () => `pen.${page.word("fillStyle fillStyle strokeStyle")} = ${page.oneOf(...colours)};`],
    [
      2,
      () =>
        `pen.${page.oneOf("lineWidth = 1", "lineWidth = 3", "lineWidth = 0", "globalAlpha = 1", "globalAlpha = .5", 'font = "14px serif"')};`,
    ],
    [0.7, () => `pen.${page.oneOf("translate(3, 2)", "resetTransform()", "setTransform(1, 0, 0, 1, 0, 0)")};`],
    [3, () => `pen.${page.oneOf(`fillRect(${at()}, 9, 6)`, `strokeRect(${at()}, 9, 6)`, `fillText(beat, ${at()})`)};`],
    [
      3,
      () => `${page.maybe("pen.beginPath();", 0.8)} pen.moveTo(${at()}); pen.lineTo(${at()}); pen.lineTo(${at()});
${page.maybe("pen.closePath();")} pen.${page.word("fill stroke")}(); ${page.maybe("pen.closePath();", 0.2)}`,
    ],
    [
      0.7,
      () =>
        `pen.beginPath(); pen.arc(${at()}, 5, ${page.word("0 0 1")}, Math.PI * ${page.word("2 2 1.9")}); pen.stroke();`,
    ],
    [0.3, () => 'if (!isFiring) { isFiring = true; dispatchEvent(new Event("keyup")); isFiring = false; }'],
    [nests, () => `pen.save(); ${steps()} pen.restore();`],
    [nests, () => `if (beat % 3 > ${page.between(0, 1)}) { ${steps()} ${page.maybe("return;", 0.2)} }`],
    [
      nests,
      () =>
        `for (let n = 0; n < beat % 3; n++) { ${steps()} ${page.maybe(`if (n) ${page.word("break continue")};`)} ${steps()} }`,
    ],
  ]);
}

/** A whole program that draws on one canvas as a game does: it sets up, and then clears and draws on each event. */
export function canvasScene(page: Page, canvas: string, events: readonly string[]): string {
  const steps = (least: number, most: number): string => page.several(least, most, () => sceneStep(page, 0)).join("\n");
  const box = page.oneOf(`${canvas}.width, ${canvas}.height`, "40, 24", "40, 24", "30, 24", "wide, 24");
  const clear = page.oneOf(`pen.clearRect(0, 0, ${box});`, `pen.fillStyle = "#000"; pen.fillRect(0, 0, ${box});`);
  return `const pen = ${canvas}.getContext("2d");
let wide = ${canvas}.width = 40; ${canvas}.height = 24;
let beat = 0, isFiring = false;
const decorate = () => { ${steps(0, 2)} };
const scene = () => { beat++; ${steps(0, 1)} ${clear} ${steps(1, 4)} ${page.maybe("decorate();")} ${page.maybe(page.oneOf(`${canvas}.width = 36;`, "wide = 20;", `wide = 44; ${canvas}.width = wide;`), 0.2)} };
${page.maybe("decorate();")} scene();
${events.map((type) => `addEventListener("${type}", () => { ${page.word("scene scene scene decorate")}(); });`).join("\n")}`;
}

export function canvasStatements(page: Page): string {
  return page.several(1, 2, () => [...page.several(0, 2, () => setState(page)), draw(page)].join("\n")).join("\n");
}
