/** What is golfed although it looks risky, and what the build says of the rest. */
import { describe, expect, test } from "vitest";
import { describeLeftovers } from "../../src/cli/terminal/leftovers.js";
import { identityMap } from "../../src/compile/source-map.js";
import { golf } from "../../src/passes/index.js";
import { leftoversOf } from "../../src/project/leftovers.js";
import { deriveEntry, recipeOf } from "../../src/project/pipeline.js";
import { environmentOf } from "../../src/search/variant.js";
import { print } from "../../src/syntax/print.js";

/** The markup stays as it is, so that all of a style is in the code. */
const NO_CHOICES = {
  version: 1,
  digest: "",
  structure: {},
  choices: {},
  without: ["markup-set-up", "markup-ids", "markup-tags", "element-members"],
};
const PAGE = { html: "<body id=b>", packer: "none" };

async function built(text, settings = PAGE) {
  const golfed = await deriveEntry(recipeOf(settings, { plain: text, linked: text, isModule: false }), NO_CHOICES);
  const left = leftoversOf(golfed, identityMap({ file: "game.js", text }));
  return { code: golfed.stages.at(-2).code, size: golfed.entry.size, left };
}

const BOX = `const box = document.createElement('p');
box.style.cssText = '    margin: 1em;    background: #ff0000;    ';
b.append(box);
`;
/** An attribute keeps its text as it was written, where `cssText` is given back in the browser's own spelling. */
const RAW_BOX = BOX.replace(/style.cssText = (.*);/, "setAttribute('style', $1);");
const SHADER = "void main() {\\n  // A comment.\\n  gl_Position = vec4(0.0, 0.0, 0.0, 1.0);\\n}";
const WEBGL = { target: "js1k-webgl", packer: "none" };

describe("nothing is left", () => {
  test.each([
    ["beside a read of innerHTML", `${BOX}onclick = () => { if (box.innerHTML === 'x') box.innerHTML = 'y' }`],
    ["where a style is tested", `${BOX}onclick = () => { document.title = box.style.cssText ? 'set' : 'unset' }`],
    [
      "on an id from innerHTML",
      "b.innerHTML = '<p id=dot>o'; onclick = () => { dot.style = ' margin: 1em; background: #ff0000; ' }",
    ],
  ])("of CSS %s", async (_, text) => {
    expect(await built(text)).toMatchObject({ code: expect.stringContaining("margin:1em;background:red"), left: [] });
  });

  test("of a shader in a variable that is used again", async () => {
    const text = `let scratch = "${SHADER}";
      const shader = g.createShader(g.VERTEX_SHADER);
      g.shaderSource(shader, scratch);
      g.compileShader(shader);
      setInterval(() => { scratch = Math.random(); g.clearColor(scratch * scratch, 0, 0, 1); g.clear(16384) }, 16);`;
    const code = expect.stringContaining("void main(){gl_Position=vec4(0,0,0,1);}");
    expect(await built(text, WEBGL)).toMatchObject({ code, left: [] });
  });

  test("of the options that the browser reads", async () => {
    const text =
      "b.scrollIntoView({ behavior: 'smooth' }); onclick = (e) => fetch('a', { integrity: e.target.integrity })";
    expect((await built(text)).left).toEqual([]);
  });
});

const UNITS = `const units = [];
onclick = (event) => units.push({ horizontalSpeed: event.x, remainingLives: event.y });
onkeyup = () => units.forEach((unit) => { document.title = unit.horizontalSpeed++ * unit.remainingLives-- });
`;

describe("a cause is given with its line, and its fix saves about its cost", () => {
  test.each([
    [
      "properties",
      /`JSON.stringify` is given/,
      UNITS,
      "onblur = () => alert(JSON.stringify(units))",
      "onblur = () => alert(JSON.stringify(units.length))",
    ],
    [
      "properties",
      /lists/,
      UNITS,
      "onblur = () => { for (const key in units[0]) alert(key) }",
      "onblur = () => { for (const key of 'ab') alert(key) }",
    ],
    [
      "properties",
      /computed at run time/,
      UNITS,
      "onblur = () => alert(!units[0][prompt()])",
      "onblur = () => alert(!units[0][+prompt()])",
    ],
    [
      "css",
      /`innerHTML` may read/,
      RAW_BOX,
      "onclick = () => alert(b.innerHTML)",
      "onclick = () => alert(b.className)",
    ],
    ["css", /computed key/, RAW_BOX, "onclick = () => alert(b[prompt()])", "onclick = () => alert(b[+prompt()])"],
    [
      "css",
      /may be any text/,
      "\n\n\n",
      "b.style = '      margin: 1em;      top: ' + prompt() + 'px;      '",
      "b.style = '      margin: 1em;      top: ' + +prompt() + 'px;      '",
    ],
    [
      "html",
      /may be any text/,
      "\n\n\n",
      `b.innerHTML = prompt() + '<p    class="one"    title="two">'`,
      `b.innerHTML = +prompt() + '<p    class="one"    title="two">'`,
    ],
    [
      "names",
      /named at run time/,
      "var remainingLives = 0;\nonclick = () => alert(remainingLives++);\n\n",
      "onblur = () => alert(window[prompt()])",
      "onblur = () => alert(b[+prompt()])",
    ],
  ])("%s: %s", async (kind, cause, program, fault, fix) => {
    const [before, after] = [await built(program + fault), await built(program + fix)];
    expect(before.left).toMatchObject([
      { kind, cause: expect.stringMatching(cause), place: { file: "game.js", line: 4 } },
    ]);
    expect(after.left).toEqual([]);
    const ratio = before.left[0].cost / (before.size - after.size);
    expect(Math.abs(Math.log2(ratio))).toBeLessThan(1);
  });
});

test("a shader that is read back is listed at the read", async () => {
  const text = `const shader = g.createShader(35633);\ng.shaderSource(shader, "${SHADER}");\nalert(g.getShaderSource(shader));`;
  expect((await built(text, WEBGL)).left).toMatchObject([{ kind: "glsl", place: { line: 3 } }]);
});

test.each([
  ["class Unit extends Image { remainingLives = 3 }", /extends something/],
  ["class Unit { remainingLives = 3; constructor() { b.owner = this } }", /stored on something/],
  ["class Unit { remainingLives = 3 } Reflect.set(Array.prototype, name, Unit)", /built-in prototypes/],
])("%s is not followed, and says why", async (unit, cause) => {
  const { left } = await built(`${unit}; const unit = new Unit(); onclick = () => alert(unit.remainingLives--)`);
  expect(left).toMatchObject([{ names: ["remainingLives"], cause: expect.stringMatching(cause) }]);
});

const CASCADE = `class World { addSomeUnit(unit) { this.latestUnit = unit; return this.latestUnit.remainingLives } }
const holder = { wholeWorld: new World() };
console.log(holder);
onclick = () => alert(holder.wholeWorld.addSomeUnit({ remainingLives: 3 }));`;

test("the names inside an object that is shown are listed with it", async () => {
  const { left } = await built(CASCADE);
  expect(left).toMatchObject([{ place: { line: 3 } }]);
  expect(left[0].names.toSorted()).toEqual(["latestUnit", "remainingLives", "wholeWorld"]);
});

test("looking for causes changes no code", () => {
  const compiled = { linked: BOX + CASCADE, isModule: true };
  const options = { environment: environmentOf(PAGE), assume: [], decide: (_, usual) => usual, without: ["terser"] };
  expect(print(golf(compiled, { ...options, onLeft() {} }))).toBe(print(golf(compiled, options)));
});

test("the terminal shows the five dearest causes, and sums up the rest", async () => {
  const [left] = (await built(`${RAW_BOX}onclick = () => alert(b.innerHTML)`)).left;
  const lines = describeLeftovers(Array(7).fill({ ...left, cost: 9 }), "byte");
  expect(lines.slice(0, 2)).toEqual([
    "left: CSS as written, about 9 bytes",
    "  game.js:4: `innerHTML` may read it back here.",
  ]);
  expect(lines.slice(15)).toEqual(["left: 2 more, about 18 bytes, which --json and golf report list"]);
});

test("names stay, at little cost in memory, where every object may reach every call", async () => {
  const kinds = Array.from({ length: 150 }, (_, kind) => kind);
  const objects = kinds.map((kind) => `{ member${kind}: 1, handle(other) { return other.member${kind} } }`);
  const calls = kinds.map(() => "console.log(any().handle(any()));");
  const { code, left } = await built(`const all = [${objects}], any = () => all[b.title];\n${calls.join("\n")}`);
  expect(code).toContain("member149");
  expect(left).toEqual([expect.objectContaining({ cause: expect.stringMatching(/^Too many kinds of object/) })]);
});
