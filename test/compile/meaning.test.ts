// Each program is emitted by tsc and run by Node as real modules. What golf links must print the same.
import { runInNewContext } from "node:vm";
import ts from "typescript";
import { expect, test } from "vitest";
import { compile } from "../../src/compile/index";
import { Project } from "../temporary-project";

const PRINT =
  'globalThis.print = (...values) => console.log(JSON.stringify(values, (_, v) => v === undefined ? "undefined" : v));';

const tsconfig = (compilerOptions) => ({ "tsconfig.json": { compilerOptions } });

const FIELDS = `class Base { constructor() { (this as any).kept = 1; } set x(value: number) { print("setter", value); } }
class Child extends Base { kept?: number; x = 2; static count = 1; static twice = this.count * 2; }
print(new Child(), Child.twice);`;

const PARAMETERS = `class Shape { constructor(public name: string) {} }
class Square extends Shape {
  area = this.side ** 2; #half = this.area / 2; "odd key" = this.#half;
  constructor(public side: number) { print("first"); super("square"); print(this.area); }
}
print(new Square(3));`;

const PROGRAMS = {
  "an enum that counts on from another file's": {
    "main.ts": `import { Sheet, GAP } from "./sheet.js";
enum Sprite { Stand = Sheet.HeroRow * Sheet.Columns, Walk, Jump, Far = GAP, Farther }
print(Sprite.Stand, Sprite.Walk, Sprite.Jump, Sprite.Farther, Sprite);`,
    "sheet.ts": 'print("sheet"); export enum Sheet { HeroRow = 2, Columns = 8 } export const GAP = 100;',
  },
  "string members from another file": {
    "main.ts": `import * as keys from "./keys.js";
enum Bound { Jump = keys.Key.Space, Both = \`\${keys.Key.Space}+\${keys.Key["Left arrow"]}\` }
print(Bound, Bound.Both, Object.keys(Bound));`,
    "keys.ts": 'export enum Key { Space = "space", "Left arrow" = "left" }',
  },
  "odd values and names": {
    "main.ts": `enum Odd { Back = -1, Zero = -0, Same = 0, Half = 0.5, Huge = 1e21, Top = Infinity, Low = -Infinity, None = NaN, __x = 3 }
enum Proto { __proto__, Next }
enum Computed { Size = "abc".length, Fixed = 7, After }
print(Object.entries(Odd).join(), Odd.Back ** 2, 1 / Odd.Zero > 0, Odd.Half.toFixed(), -Odd.Back, Odd[0], Proto, Computed, Computed.After);
function local() { enum Odd { Back = 5 } return [Odd.Back, Odd]; }
print(local(), \`\${Odd.Low} \${Odd.None}\`);`,
  },
  "const enums, also ambient ones": {
    "main.ts": `import { Mode } from "./mode.js";
import { Packed } from "./packed.js";
declare const enum Here { A = 4, B }
declare enum Outside { A = 1 }
(globalThis as any).Outside = { A: "real" };
print(Mode.On, Here.B, Global.Y, Packed.Two, Outside.A, Space.Inner.Z, Late.A);
namespace Space { export const enum Inner { Z = Mode.On + 10 } }
const enum Late { A = 9 }`,
    "mode.ts": 'print("never imported"); export const enum Mode { Off, On }',
    "packed.d.ts": "export const enum Packed { One = 1, Two }",
    "globals.d.ts": "declare const enum Global { X = 7, Y }",
    ...tsconfig({}),
  },
  "merged enums and namespaces": {
    "main.ts": `import { Dir, Game } from "./dir.js";
import Turn = Dir.turn;
print(Dir, Turn(Dir.Up), Dir.Left, Game.lives, Game.Level.Hard, Game.Level);
Game.hurt();
print(Game.lives);`,
    "dir.ts": `export enum Dir { Up, Down }
export enum Dir { Left = Down + 1 }
export namespace Dir { export const turn = (dir: Dir) => Dir[dir + 1]; }
export namespace Game { export let lives = 3; export enum Level { Easy, Hard } }
export namespace Game { export function hurt() { lives -= Level.Hard; } }`,
  },
  "enums that are changed": {
    "main.ts": `import * as all from "./tuning.js";
import { A, B, C as Renamed, D } from "./tuning.js";
(A as any).X = 5; Object.assign(B, { X: 6 }); [(Renamed.X as any)] = [7]; ({ D } as any).D.X++; (all as any)["E" + ""].X = 9;
print(A.X, B.X, Renamed.X, D.X, all.E.X);`,
    "tuning.ts": [..."ABCDE"].map((name) => `export enum ${name} { X }`).join("\n"),
  },
  "imports and exports of types": {
    "main.ts": `import { Shape, value } from "./index.js";
import { unused } from "./unused.js";
import { type Only } from "./only.js";
import "./bare.js";
const shape: Shape | Only = value;
print(shape);`,
    "index.ts": `export { Shape } from "./shape.js";
export * from "./star.js";
import { Point } from "./point.js";
export { Point };
export default Point;
export const value = 1;`,
    "shape.ts": 'print("shape"); export type Shape = number;',
    "star.ts": 'print("star"); export interface Star {}',
    "point.d.ts": "export interface Point {}",
    "unused.ts": 'print("unused"); export const unused = 1;',
    "only.ts": 'print("only"); export type Only = string;',
    "bare.ts": 'print("bare");',
  },
  verbatimModuleSyntax: {
    "main.ts": 'import { type A } from "./a.js"; import { b } from "./b.js"; print("main");',
    "a.ts": 'print("a"); export type A = 1;',
    "b.ts": 'print("b"); export const b = 1;',
    ...tsconfig({ verbatimModuleSyntax: true }),
  },
  "defined fields": { "main.ts": FIELDS },
  "assigned fields, by the target": { "main.ts": FIELDS, ...tsconfig({ target: "ES2020" }) },
  "the entry's tsconfig, for every file": {
    "main.ts": 'import "./lib/fields.js";',
    "lib/fields.ts": FIELDS,
    "lib/tsconfig.json": { compilerOptions: { target: "ESNext" } },
    ...tsconfig({ useDefineForClassFields: false }),
  },
  "parameter properties before assigned fields": { "main.ts": PARAMETERS, ...tsconfig({ target: "ES2020" }) },
  "parameter properties before defined fields": {
    "main.ts": PARAMETERS,
    ...tsconfig({ target: "ES2020", useDefineForClassFields: true }),
  },
  "decorators and accessor": {
    "main.ts": `const doubled = (method: any, { name }: any) => function (this: any) { return [name, method.call(this) * 2]; };
const tagged = (value: any, { kind, name }: any) => { print(kind, name); };
@tagged class Hero { @tagged accessor lives = 3; static accessor count = 1; @doubled score() { return this.lives; } }
const hero = new Hero();
hero.lives++;
print(hero.score(), Hero.count, Object.keys(hero));`,
    ...tsconfig({ target: "ES2022" }),
  },
  "experimental decorators and their metadata": {
    "main.ts": `(Reflect as any).metadata = (key: string, type: any) => () => print(key, type === Number);
const field = (_: any, key: string) => print(key);
class Hero { @field lives: number = 3; }`,
    ...tsconfig({ experimentalDecorators: true, emitDecoratorMetadata: true }),
  },
  "claims of having no side effects": {
    "main.ts": 'import { a } from "./a.js"; import "./b.js"; /* @__PURE__ */ print("call"); const never = () => a;',
    "a.ts": '/* @__NO_SIDE_EFFECTS__ */ function f() { print("f"); } f(); export const a = 1;',
    "b.js": 'export const b = /* #__PURE__ */ print("@__PURE__");',
    "package.json": { type: "module", sideEffects: false },
  },
  "the order of modules in a cycle": {
    "main.ts": 'import { late, count, bump } from "./a.js"; bump(); print("main", late, count);',
    "a.ts": `import "./b.js"; print("a");
export const late = 1, second = 2; export let count = 0; export var loose = 3; export class Late {}
export function bump() { count++; }`,
    "b.ts": 'import { bump, loose } from "./a.js"; print("b", typeof bump, loose);',
  },
  "what a module sees at its top level": {
    "main.ts":
      'import "./umd.js"; import "./root.js"; print(this, typeof require, typeof module, typeof exports, Umd, Root);',
    "umd.js": 'if (typeof module === "object") module.exports = 1; else globalThis.Umd = 2;',
    "root.js": "(function (root) { root.Root = 3; })(this || globalThis);",
  },
  "namespace objects": {
    "main.ts": `import * as levels from "./levels.js";
levels.next();
print(Object.keys(levels), levels, ["constructor", "b"].map((key) => [key in levels, typeof (levels as any)[key]]));`,
    "levels.ts":
      'export let b = 1; export const a = 2, Z = 3; export function next() { b++; } export * from "./more.js";',
    "more.ts": "export const c = 4; export default 5;",
  },
  "a dynamic import": {
    "main.ts":
      'import("./late.js").then((late) => print(late.Size.Big, late.default, Object.keys(late))); print("first");',
    "late.ts": 'print("late"); export enum Size { Big = 2 } export default 1;',
  },
};

function logsOfTsc(project) {
  const found = ts.findConfigFile(project.root, (file) => file.startsWith(project.root) && ts.sys.fileExists(file));
  const config = found ? JSON.parse(project.read("tsconfig.json")) : {};
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, project.root);
  // The modules are written beside their sources. With no library, the programs need not declare `print`.
  const settings = { target: ts.ScriptTarget.ESNext, ...options, module: ts.ModuleKind.ESNext, lib: ["lib.es5.d.ts"] };
  ts.createProgram(fileNames, settings).emit();
  const { stdout, stderr } = project.run(process.execPath, ["--import", "./print.mjs", "main.js"]);
  return { logs: stdout.trimEnd().split("\n"), stderr };
}

async function logsOf(code) {
  const logs = [];
  runInNewContext(`${PRINT}${code}`, { console: { log: (line) => void logs.push(line) } });
  await new Promise(setImmediate);
  return logs;
}

function projectOf(files) {
  return new Project({ "package.json": { type: "module" }, "print.mjs": PRINT, ...files });
}

test.each(Object.entries(PROGRAMS))("%s", async (_, files) => {
  const project = projectOf(files);
  const { plain, linked } = await compile(project.path("main.ts"), { typeCheck: false });
  const { logs, stderr } = logsOfTsc(project);
  expect(stderr).toBe("");
  expect(await logsOf(plain)).toEqual(logs);
  expect(await logsOf(linked)).toEqual(logs);
});

test.each(["late", "second", "count", "Late"])("the plain build throws if a cycle reads %s too early", async (name) => {
  const project = projectOf({
    ...PROGRAMS["the order of modules in a cycle"],
    "b.ts": `import { ${name} } from "./a.js"; print(${name});`,
  });
  const { plain } = await compile(project.path("main.ts"), { typeCheck: false });
  const message = `Cannot access '${name}' before initialization`;
  expect(logsOfTsc(project).stderr).toContain(message);
  await expect(logsOf(plain)).rejects.toThrow(message);
});

test("enums leave only their values, with or without the type check", async () => {
  const project = new Project({
    "main.ts": `import * as sheet from "./sheet";
enum Sprite { Stand = sheet.Sheet.Row * 8, Walk }
const sprite: Sprite = Sprite.Walk;
console.log(sprite, Sprite["Stand"], sheet.Sheet.Row);`,
    "sheet.ts": "export enum Sheet { Row = 2 }",
  });
  const { linked } = await compile(project.path("main.ts"));
  expect(linked.trim()).toBe("var sprite = 17;\nconsole.log(sprite, 16, 2);");
  expect((await compile(project.path("main.ts"), { typeCheck: false })).linked).toBe(linked);
});

test("JavaScript can import TypeScript, and a package is believed about its side effects", async () => {
  const project = new Project({
    "main.js": 'import { Step } from "./step"; import { used } from "kit"; import "./old.js"; print(Step.Next, used);',
    "step.ts": 'import { Base } from "./base"; export const enum Step { First = Base.Ten, Next }',
    "base.ts": "export enum Base { Ten = 10 }",
    "package.json": {},
    "old.js": "module.exports = print(typeof module.exports);",
    "node_modules/kit/package.json": { main: "index.ts", sideEffects: false },
    "node_modules/kit/index.ts": 'export * from "./unused.js"; export const used: number = 1;',
    "node_modules/kit/unused.js": 'export const unused = print("unused");',
  });
  expect(await logsOf((await compile(project.path("main.js"))).plain)).toEqual(['["object"]', "[11,1]"]);
});
