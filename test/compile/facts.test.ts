import { expect, test } from "vitest";
import { compile } from "../../src/compile/index";
import { Project } from "../project";

async function factsOf(source, files = {}) {
  return (await compile(new Project({ "main.ts": source, ...files }).path("main.ts"))).facts;
}

test("notes the browser's primitive globals, members and results", async () => {
  const facts = await factsOf(`
    onkeydown = ({ keyCode, shiftKey: shift }) => [keyCode, shift, document.readyState, "a".charCodeAt(0)];
    console.log(innerWidth, window.innerHeight, parseInt("1"), Array.isArray(1), { scrollX });
    const own = { lives: 3 }, outerWidth = "wide";
    console.log(own.lives, outerWidth);`);
  expect(facts).toEqual({
    globals: { innerWidth: "number", innerHeight: "number", parseInt: "number", scrollX: "number" },
    members: {
      keyCode: "number",
      shiftKey: "boolean",
      readyState: "string",
      charCodeAt: "number",
      innerHeight: "number",
      isArray: "boolean",
    },
  });
  expect("toString" in facts.members).toBe(false);
});

test("the program's own property of the same type does not count against a name", async () => {
  expect((await factsOf("const own = { width: 1 }; own.width = screen.width;")).members).toEqual({ width: "number" });
});

test.each([
  ["an own property of another type", 'const own = { width: "1" }; own.width;'],
  ["an optional property", "const own: { width?: number } = {}; own.width;"],
  ["a partial host type", "const own: Partial<Screen> = {}; own.width;"],
  ["another host type", 'document.createElement("iframe").width;'],
  ["any", 'JSON.parse("").width;'],
  ["any, destructured", 'const { width } = JSON.parse("");'],
  ["any, destructured in an assignment", 'let w; ({ width: w } = JSON.parse(""));'],
  ["a cast", "(document.body as HTMLCanvasElement).width;"],
  ["an index signature", "const own: Record<string, number> = {}; own.width;"],
  ["a computed key", 'const key = "width"; JSON.parse("")[key];'],
  ["unchecked JavaScript", 'import { widthOf } from "./plain.js"; widthOf(1);'],
])("drops a name that is also reached through %s", async (_name, source) => {
  const files = { "plain.js": "export const widthOf = (thing) => console.log(thing.width);" };
  const { members } = await factsOf(`${source}\nconsole.log(screen.width, screen.height);`, files);
  expect(members).toEqual({ height: "number" });
});

test("generic, nullable and uncalled members give no fact, even under a loose tsconfig", async () => {
  const source = `[1].reduce((a, b) => a + b); document.body.nodeValue; document.body.getAttribute("a");
    Math.abs(1); [1].map(Math.abs); parseFloat("1"); ["1"].map(parseFloat); Math.PI;`;
  const facts = await factsOf(source, { "tsconfig.json": { compilerOptions: { strict: false } } });
  expect(facts).toEqual({ globals: {}, members: { PI: "number" } });
});
