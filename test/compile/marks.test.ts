import { describe, expect, test } from "vitest";
import { compile } from "../../src/compile/index.js";
import { allows, parseAllowance } from "../../src/compile/marks/allowance.js";
import { nearValues } from "../../src/project/near-values.js";
import { execute } from "../passes/execute.js";
import { Project } from "../temporary-project.js";

test.each([
  ["3..8", 5, [3, 8], [2, 9, 4.5]],
  ["3.0..8", 5, [4.5], [8.5]],
  ["-.5 .. .5", 0.25, [-0.5, 0], [0.6]],
  ["+-10%", 480, [432, 500], [431, 500.5]],
  ["±.02", 0.37, [0.36], [0.4]],
  ["1 | 2 | 10..12", 4, [1, 4, 11], [3]],
  [`"a|b" | 'c'`, "d", ["a|b", "c"], ["a", "b"]],
  ["+-8", "#ff8c00", ["#f80", "darkorange"], ["#f90", "#f808", "blue", "text"]],
])("@golf %s on %j", (text, written, allowed, refused) => {
  const allowance = parseAllowance(text, written);
  expect([...allowed, ...refused].filter((value) => allows(allowance, written, value))).toEqual(allowed);
});

test("the likeliest value is one that the program has anyway, and then the shortest", () => {
  const near = (text) => nearValues(437, parseAllowance("+-15%", 437), text).slice(0, 2);
  expect(near("f(480,2)")).toEqual([480, 436]);
  expect(nearValues(0.37, parseAllowance("+-10%", 0.37), "")[0]).toBe(0.4);
  expect(nearValues("#fe0102", parseAllowance("+-4", "#fe0102"), "")).toEqual(["red", "#f00"]);
});

describe("chosen values reach the program and its reference", () => {
  const values = { SPEED: -2, title: "</script>", size: 9, "size 2": 12 };
  const body = `
    /** How fast. @golf -3..3 */
    export const SPEED = 1;
    /**
     * @golf "</script>"
     */
    let title = \`Game\`;
    const box = { /** @golf 8..9 */ size: 8 };
    class Ball { /** @golf +-50% */ size = 10; }
    console.log(SPEED, title, box.size, new Ball().size);`;
  const printed = ["-2 '</script>' 9 12"];

  test.each([
    ["main.ts", body.replace("SPEED", "SPEED: number")],
    ["main.js", body.replace("export ", "")],
    ["CRLF.JS", `\uFEFF${body.replace("export ", "").replaceAll("\n", "\r\n")}`],
  ])("in %s", async (name, text) => {
    const { plain, linked, marks, warnings } = await compile(new Project({ [name]: text }).path(name), { values });
    expect([execute(plain), execute(linked)]).toEqual([printed, printed]);
    expect(marks.map(({ name, written, place }) => [name, written, place.line])).toEqual([
      ["SPEED", 1, 3],
      ["title", "Game", 7],
      ["size", 8, 8],
      ["size 2", 10, 9],
    ]);
    expect(warnings).toEqual([]);
  });

  test.each([
    ["classic", "<script src=main.js></script>", body.replace("export ", "")],
    ["module", "<script type=module src=main.js></script>", body],
  ])("in a page's %s script", async (_, markup, text) => {
    const project = new Project({ "index.html": markup, "main.js": text });
    const { linked, site } = await compile(project.path("index.html"), { values, holds: "files" });
    expect(execute(linked)).toEqual(printed);
    const served =
      Buffer.from(site.page.reference).toString() + (markup.includes("module") ? "" : site.originals["main.js"]);
    expect(served).toContain("SPEED = -2");
  });
});

test("a value that the tag no longer allows is passed over", async () => {
  const file = new Project({ "a.js": "/** @golf 1..3 */ const n = 2; console.log(n)" }).path("a.js");
  for (const n of [4, "3"]) expect(execute((await compile(file, { values: { n } })).plain)).toEqual(["2"]);
});

test.each([
  ["about 5", "5", /not a range/],
  ["9..1", "5", /ends before it starts/],
  ['"a"', "5", /each be a number/],
  ["+-5%", '"hello"', /Only a number, or a colour/],
])("@golf %s on %s is refused with its line", async (tag, value, cause) => {
  const file = new Project({ "a.js": `\n/** @golf ${tag} */\nconst n = ${value}; console.log(n)` }).path("a.js");
  const { message } = await compile(file).catch((error) => error);
  expect(message).toMatch(/a\.js:2:5: /);
  expect(message).toMatch(cause);
});

test("a tag that marks nothing gets a warning, and a package's name is no tag", async () => {
  const text = "/** @golf 1..3 */\nconst n = Math.random();\n/** Needs @golf/vite. */\nconst m = 1; console.log(n, m)";
  const { marks, warnings } = await compile(new Project({ "a.js": text }).path("a.js"));
  expect(marks).toBeUndefined();
  expect(warnings).toMatchObject([{ place: { line: 1 }, cause: expect.stringContaining("marks no constant") }]);
});
