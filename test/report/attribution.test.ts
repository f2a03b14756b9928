import { join } from "node:path";
import { expect, test } from "vitest";
import { compile } from "../../src/compile/index";
import { recipeOf } from "../../src/project/pipeline";
import { align } from "../../src/report/align";
import { PassLog } from "../../src/report/pass-log";
import { render } from "../../src/search/index";
import { renderOrigins } from "../../src/search/origins";
import { variantOf } from "../../src/search/variant";
import { ownersOf, reportOn } from "./page-data";

const GAME = {
  "main.ts": `import { Ship } from "./ship";
const GREETING = "hello there";
const ship = new Ship();
function steer(turn: number): number {
  return Math.atan2(turn, ship.fuel);
}
addEventListener("keydown", (event) => {
  ship.burn(steer(event.timeStamp));
  if (ship.fuel < 0)
    document.title = GREETING;
  console
    .log([event.key, event.code]
      .reverse()
      .concat(location.hash));
});`,
  "ship.ts": `export class Ship {
  fuel = 31337;
  burn(rate: number): void {
    this.fuel -= Math.cbrt(rate);
    for (const tank of [71, 72, 73])
      console.warn(tank % this.fuel);
  }
}`,
};

test("follows code through inlining, class dissolving, terser and spelling", async () => {
  const data = await reportOn(GAME);
  expect(data.code).not.toMatch(/class|new |this/);
  expect(data.report.savings.passes.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["lower-classes", "inline-functions", "terser"]),
  );
  const expected = {
    31337: "ship.ts:2",
    "Math.cbrt(": "ship.ts:4",
    "[71,72,73]": "ship.ts:5",
    "console.warn(": "ship.ts:6",
    "hello there": "main.ts:2",
    "Math.atan2(": "main.ts:5",
    onkeydown: "main.ts:7",
    ".timeStamp": "main.ts:8",
    "document.title=": "main.ts:10",
    ".reverse()": "main.ts:13",
    ".concat(location.hash)": "main.ts:14",
  };
  expect(Object.fromEntries(Object.keys(expected).map((text) => [text, ownersOf(data, text)]))).toEqual(expected);
  expect(["31337", "Math.cbrt", "Math.atan2", ".reverse", "hello"].map((text) => ownersOf(data, text, "fn"))).toEqual([
    "Ship",
    "Ship.burn",
    "steer",
    'addEventListener("keydown", …)',
    "(top level)",
  ]);
});

test("spreads one long string over the lines that it was written on", async () => {
  const data = await reportOn({
    "main.js": `import poem from "./poem.txt";
const ROWS = [
  "#########",
  // Here is a row with a door.
  "#..door.#",
  "#.chest.#",
  "#..key..#",
  "#.stair.#",
  "#..orc..#",
  "#..exit.#",
];
onclick = (event) => alert(ROWS[event.detail] + poem);`,
    "poem.txt": "The first of the lines,\nand a second one,\nthen a third.",
  });
  expect(data.code).toContain(".split");
  expect(["door", "chest", "exit", "first", "second", "third"].map((text) => ownersOf(data, text))).toEqual([
    "main.js:5",
    "main.js:6",
    "main.js:10",
    "poem.txt:1",
    "poem.txt:2",
    "poem.txt:3",
  ]);
});

test("spreads a sum of strings, and a template with a hole", async () => {
  const data = await reportOn({
    "main.js": `export {};
alert("The quick brown fox " +
  "jumps over " +
  "the lazy dog");
confirm(\`Pack my box with
five dozen liquor jugs, \${innerWidth} of them.
How vexingly quick
daft zebras jump!\`);`,
  });
  expect(["brown", "over", "lazy", "Pack", "dozen", "vexing", "zebras"].map((text) => ownersOf(data, text))).toEqual(
    [2, 3, 4, 5, 6, 7, 8].map((line) => `main.js:${line}`),
  );
});

test.each([
  [
    "that terser shortens",
    "\n// a note\nwith (Math) {\n  var a = alert(  hypot(3, 4)  );\n}\neval( 'confirm(1)' );\n",
    4,
    6,
  ],
  ["that is left as it is", "\nwith(Math)var a=alert(hypot(3,4))\neval`confirm(1)`", 2, 3, { terser: false }],
  [
    "whose plain build travels as a string",
    "with (Math)\nvar a = alert(hypot(3, 4), '</script>');\neval('confirm(1)');",
    2,
    3,
  ],
])("follows a program that the passes cannot, %s", async (_, source, first, second, structure = {}) => {
  const data = await reportOn({ "main.js": source }, {}, structure);
  expect([ownersOf(data, "hypot"), ownersOf(data, "confirm")]).toEqual([`main.js:${first}`, `main.js:${second}`]);
  expect(data.report.savings).toBeUndefined();
  expect(data.report.leftovers).toMatchObject([{ kind: "program" }]);
});

test("follows code that the passes set aside", async () => {
  const data = await reportOn({
    "main.js":
      "with (Math) {\n  alert(hypot(3, 4));\n}\nfunction ask() {\n  with (Math)\n    confirm(PI);\n}\nprompt(ask());",
  });
  expect(["hypot", "confirm", "prompt"].map((text) => ownersOf(data, text))).toEqual(
    [2, 6, 8].map((line) => `main.js:${line}`),
  );
});

test("calls the linker's helpers glue", async () => {
  const data = await reportOn({
    "main.js": 'import twice from "twice";\nalert(twice(Date.now()));',
    "node_modules/twice/index.js": "module.exports = (n) =>\n  Math.imul(n, 2);",
  });
  expect([ownersOf(data, "getOwnPropertyNames"), ownersOf(data, "Math.imul")]).toEqual(["glue", "index.js:2"]);
});

test.each(["snake", "torus"])("tracing changes no byte of %s, and leaves little without an origin", async (name) => {
  const recipe = recipeOf({}, await compile(join(import.meta.dirname, "../samples", name, "main.ts")));
  const [plain, traced] = [undefined, new PassLog()].map((trace) => variantOf({ ...recipe, trace }, {}, false));
  expect(plain.template.origins).toBeUndefined();
  expect(render(traced.template)).toBe(render(plain.template));
  expect(traced.template.choices).toEqual(plain.template.choices);
  expect(renderOrigins(traced.template, {}).filter((origin) => origin === undefined).length).toBeLessThan(20);
});

test("alignment prefers a run to scattered matches, and halves what is long", () => {
  expect(align("cat!", "c, a, t: cat")).toEqual([9, 10, 11, 11]);
  const rows = Array.from({ length: 300 }, (_, n) => `row${n * 7919}=${n};`);
  const source = `${" ".repeat(5000)}${rows.join("\n  ")}`;
  const [text, offsets] = [rows.join(""), align(rows.join(""), source)];
  expect(rows.map((row) => offsets[text.indexOf(row) + 3])).toEqual(rows.map((row) => source.indexOf(row) + 3));
});
