import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { compile } from "../../src/compile/index.js";
import { Project } from "../temporary-project.js";

test("a file that has not been edited follows the edits of those that it depends on", async () => {
  const project = new Project({
    "main.ts": 'import { Tile } from "./tiles";\nimport "./cheat";\nexport { Shape } from "./shape";\nlog(Tile.Rock);',
    "tiles.ts": 'import { FIRST } from "./first";\nexport enum Tile { Air = FIRST, Rock }',
    "first.ts": "export const FIRST = 1;",
    "shape.ts": 'export interface Shape {}\nlog("shape");',
    "cheat.ts": 'import { Tile } from "./tiles";\nvoid Tile.Air;',
  });
  const run = async () => {
    const logged = [];
    const { plain } = await compile(project.path("main.ts"), { typeCheck: false });
    runInNewContext(plain, { log: (value) => logged.push(value) });
    return logged;
  };
  expect(await run()).toEqual([2]);
  project.edit("first.ts", "1", "5");
  expect(await run()).toEqual([6]);
  project.edit("cheat.ts", "void Tile.Air", "Object.assign(Tile, { Rock: 9 })");
  expect(await run()).toEqual([9]);
  project.edit("shape.ts", "interface", "class");
  expect(await run()).toEqual(["shape", 9]);
});
