/**
 * Which properties are renamed on objects that the flow analysis has lost track of. In each program a name that starts
 * with `free` must be gone from the result, a name that starts with `kept` must still be there, and the output the same.
 */
import { describe, expect, test } from "vitest";
import { golf } from "../../src/passes/index.js";
import { render } from "../../src/search/index.js";
import { templateOf } from "../../src/search/spell/index.js";
import { asModule, execute } from "./execute.js";

/** `text` gives a string that no analysis knows, and `lose` passes a value through an array with such an index. */
const PRELUDE = `
  const text = (word) => decodeURIComponent(word);
  const lose = (value) => [value][text("0")];
  const log = console.log;`;

const RENAMED = {
  "through an index that may be a string": `
    const unit = lose({ freeLives: 3, freeHit() { return --this.freeLives } });
    console.log(unit.freeHit(), unit.freeHit())`,
  "through Object.assign, rest and spread": `
    class Sprite { constructor({ freeSpeed = 1, ...rest }) { Object.assign(this, { ...rest, freeSpeed }) }
      set freeSize(size) { this.freeArea = size * size } }
    for (const size of [2, 3]) { const it = new Sprite({ freeSize: size, freeSpeed: size }); console.log(it.freeArea, it.freeSpeed) }`,
  "through prototypes": `
    function Base(lives) { this.freeLives = lives }
    Base.prototype.freeHit = function () { return --this.freeLives };
    function Boss() { Base.call(this, 9) }
    Boss.prototype = Object.create(Base.prototype);
    for (const unit of [new Base(2), new Boss()]) console.log(unit.freeHit(), unit instanceof Boss)`,
  "on classes, and their instances' constructors": `
    class Base { static freeCount = 0; freeCopy() { Base.freeCount++; return new this.constructor() } }
    class Child extends Base { freeKind = 2; freeCopy() { return super.freeCopy() } }
    const child = new Child(), { constructor } = Object.getPrototypeOf(child);
    console.log(child.freeCopy().freeKind, Child.freeCount, constructor === Base)`,
  "on arrays and functions": `
    const list = [1], step = () => step.freeCalls++;
    list.freeTotal = step.freeCalls = 4; step(); list.freeTotal++;
    console.log(list.freeTotal, step.freeCalls, list.length)`,
  "through promises": `
    const load = async () => ({ freeLevel: await new Promise((done) => setTimeout(done, 1, { freeRows: 2 })) });
    Promise.all([load()]).then(([{ freeLevel }]) => console.log(freeLevel.freeRows))`,
  "through maps, sets and their iterators": `
    const byName = new Map([["a", { freeLives: 1 }]]);
    for (const [, unit] of byName.entries()) for (const each of new Set([unit]).values()) console.log(++each.freeLives)`,
  "beside a key whose strings are known": `
    const unit = lose({ keptLeft: 1, keptRight: 2, freeLives: 3 });
    for (const side of ["keptLeft", "keptRight"]) console.log(unit[side], unit.freeLives--)`,
  "inside an object whose own names are listed": `
    const table = { keptFirst: { freeLives: 1 } };
    for (const [key, unit] of Object.entries(table)) console.log(key, unit.freeLives++, table.keptFirst === unit)`,
  "on the prototype of an object that is serialised": `
    class Save { keptLevel = { keptRow: 1 }; freeNext() { return this.keptLevel.keptRow++ } }
    const save = new Save(); save.freeNext(); save.freeNext(); console.log(JSON.stringify(save))`,
  "in a compiled enum whose numbers are never looked up": `
    var Side; (function (it) { it[it["freeLeft"] = 0] = "freeLeft"; it[it["freeRight"] = 1] = "freeRight" })(Side || (Side = {}));
    console.log(Side.freeLeft, Side.freeRight)`,
  "beside a toString": `
    class Tint { freeRed = 1; toString() { return "r" + this.freeRed++ } }
    const tint = lose(new Tint()); console.log("" + tint, [tint].join())`,
  "in a pair with one of the browser's objects": `
    const pair = lose([JSON.parse('{"keptData":1}'), { freeLives: 2 }]);
    const show = (...both) => console.log(both[0].keptData, both[1].freeLives++);
    show(...pair); show(...pair)`,
  "through bind, apply and arguments": `
    function hit() { return this.freeLives -= arguments[0].freePower }
    const unit = { freeLives: 5 };
    console.log(hit.bind(unit)({ freePower: 1 }), hit.apply(unit, [{ freePower: 2 }]))`,
  "on a class that extends a point, and whose coordinates are letters of a string": `
    class Vector extends DOMPoint { freeSum() { return this.x + this.matrixTransform({ e: 5 }).x } }
    const point = lose(new Vector(1));
    for (const axis of "xy".split("")) { point[axis] = 2; console.log(point.freeSum()) }`,
  "beside a method that is added to all arrays": `
    Array.prototype.keptLast = function () { return this[this.length - 1] };
    const unit = lose({ freeLives: 1 }); console.log([{ keptRow: 1 }].keptLast().keptRow, unit.freeLives++, unit.freeLives)`,
};

const KEPT = {
  "a key that is put together": `const o = lose({ keptLives: 1 }); console.log(o["kept" + text("Lives")], o.keptLives)`,
  "a store under such a key": `const o = lose({}); o[text("kept") + "Lives"] = 2; console.log(o.keptLives)`,
  "such a key on an heir": `
    class A { keptHit() { return 1 } } class B extends A {} console.log(new B()[text("kep") + "tHit"]())`,
  "such a key on a copy": `const o = lose({ keptA: 1 }); console.log({ ...o }[text("kep") + "tA"], o.keptA)`,
  "a copy of parsed data": `
    const o = Object.assign(lose({ keptA: 1 }), JSON.parse(text('{"kep') + 'tA":2}')); console.log(o.keptA)`,
  "a default for parsed data": `
    for (const json of ["null", '{"kep' + text('tA":2}')]) console.log((JSON.parse(json) ?? { keptA: 1 }).keptA)`,
  "inherited names in for…in": `for (const key in Object.create(lose({ keptA: 1 }))) console.log(key)`,
  "in and hasOwnProperty": `
    const o = lose({ keptA: 1, keptB: 1 }), p = lose({ keptC: 1 });
    console.log("keptA" in o, o.hasOwnProperty("keptB"), Object.hasOwn(p, "keptC"))`,
  "what toJSON, a getter or a map holds when it is shown": `
    console.log(JSON.stringify(lose({ toJSON: () => ({ get keptA() { return { keptB: 1 } } }) })), new Map([[{ keptC: 1 }, 2]]))`,
  "a replacer": `console.log(JSON.stringify(lose(1), (key, value) => (key ? value : { keptA: 1 })))`,
  "a thrown object": `try { throw lose({ keptA: 1 }) } catch (error) { console.log(error) }`,
  "what a generator yields": `function* all() { yield lose({ keptA: 1 }) } console.log(...all())`,
  "a thenable's result": `(async () => console.log(await lose({ then(done) { done({ keptA: 1 }) } })))()`,
  "an iterator of the program's": `
    const o = lose({ [Symbol.iterator]() { let n = 0; return { next: () => ({ done: n++ > 0, value: { keptA: 1 } }) } } });
    console.log(...o)`,
  "an accessor that is defined by name": `
    function A() { this.keptA = { keptB: 1 } }
    Object.defineProperty(A.prototype, "keptC", { get() { return this.keptA } }); console.log(new A().keptC)`,
  "an object that a constructor returns": `
    class A { constructor() { return JSON.parse("{}") } } class B extends A { keptA = 1 } console.log(new B())`,
  "an array's method under a computed name": `const list = []; list[text("push")]({ keptA: 1 }); console.log(list)`,
  "the same, taken off the array": `
    const list = []; list[text("push")].call(list, { keptA: 1 }); console.log(list)`,
  "a pair whose places move": `const pair = lose([{ keptA: 1 }, 0]); pair.reverse(); console.log(pair[1])`,
  "an argument after a spread": `const show = (a, b) => console.log(b); show(...lose([1]), { keptA: 1 })`,
  "an argument for a timer's unknown callback": `setTimeout(log, 1, lose({ keptA: 1 }))`,
  "a method of the program's under the name of a context's": `
    const pen = JSON.parse("{}"); pen.fillRect = (o) => console.log(o); pen.fillRect(lose({ keptA: 1 }))`,
  "a private field of an object that is handed out": `
    class A { #held; put(o) { this.#held = o } get() { return this.#held } }
    const a = new A(); Reflect.get(a, "put").call(new WeakRef(a).deref(), { keptA: 1 }); console.log(a.get().keptA)`,
  "a prototype that is reached from an array": `
    Object.getPrototypeOf([]).keptA = 1; const o = lose([{ keptA: 2 }, []]); console.log(o.map((each) => each.keptA))`,
  "the options of a number's toLocaleString": `
    console.log((1.5).toLocaleString("en", lose({ minimumFractionDigits: 3, keptA: 1 })))`,
  "an inherited method of an array's under a computed name": `
    const list = Object.create(lose([])); list[text("push")]({ keptA: 1 }); console.log(list[0].keptA)`,
  "an array's own join": `
    const list = lose([]); list.join = function () { return this.keptA }; list.keptA = "a"; console.log(1 + list)`,
  "a generator's prototype": `
    function* all() {} all.prototype.keptA = 1; console.log(all().keptA, typeof lose({ *each() {} }).each.prototype)`,
  "a toJSON that all maps have": `
    Map.prototype.toJSON = function () { return [...this.values()].map((each) => each.keptSave()) };
    class A { keptSave() { return 1 } } console.log(JSON.stringify(new Map([[1, lose(new A())]])))`,
  "a member of one of Math's functions": `
    Math.sin.keptA = lose({ lives: 1 }); console.log(Math.sin.keptA.lives)`,
  "a set that an iterator's flatMap opens": `
    const [unit] = [1].values().flatMap?.(() => new Set([lose({ keptA: 1 })])) ?? [0]; console.log(unit.keptA)`,
  "an added method that is taken off by a computed name": `
    Array.prototype.show = (o) => console.log(o.keptA); const [show] = lose([[][text("show")]]); show(lose({ keptA: 1 }))`,
  "an added object under a computed name": `
    Array.prototype.usual = { keptA: 1 }; console.log([][text("usual")].keptA)`,
  "a prototype that is reached from a number": `
    (5).__proto__.keptA = 3; console.log(lose(5).keptA, lose({ keptA: 1 }).keptA)`,
  "a proxy that stands in for a context": `
    new Proxy({}, { get: () => (o) => console.log(o.keptA) }).fillRect(lose({ keptA: 1 }))`,
  "a method that is defined by name, under that of a matrix's": `
    Object.defineProperty({}, "multiply", { value: (o) => console.log(o.keptA) }).multiply(lose({ keptA: 1 }))`,
  "a setter that is defined by name on an element": `
    const p = document.createElement("p");
    Object.defineProperty(p, "title", { set: (o) => console.log(o.keptA) }); p.title = lose({ keptA: 1 })`,
  "a custom element's setter": `
    customElements.define("my-tip", class extends HTMLElement { set title(o) { console.log(o.keptA) } });
    document.createElement("my-tip").title = lose({ keptA: 1 })`,
  "a prototype that is replaced": `const o = lose({}); o.__proto__ = { keptA: 1 }; console.log(o.keptA)`,
};

const SAME = {
  "keys that are no identifiers": `const o = lose({ 1: "a", "b c": 2, true: 3 }); console.log(o[1], o["b c"], o[!0])`,
  "members that are only listed by value": `class A { bare; full = 1 } console.log(Object.values(lose(new A())))`,
  "a bare field that a spread copies": `class A { size } console.log({ size: 1, ...lose(new A()) }.size)`,
  "a bare field that undoes its parent's store": `
    class A { constructor() { this.start() } start() { this.size = 1 } } class B extends A { size } console.log(lose(new B()).size)`,
  "a bare field that hides a method": `class A { size() {} } class B extends A { size } console.log(lose(new B()).size)`,
  "a typed array's own members": `
    const o = lose({ buffer: 1, subarray: 2 }), row = [].concat(new Uint8Array(2))[0].slice();
    console.log(o.buffer++, o.subarray++, row.buffer.byteLength, row.subarray(1).length)`,
  "a typed array's buffer under a computed name": `
    const o = lose({ lives: 1 }); console.log(o.lives++, new Uint8Array(4)[text("buffer")].byteLength)`,
  "an object with a length": `console.log(Array.from(lose({ length: 2 })), Math.max.apply(0, lose({ length: 1, 0: 4 })))`,
  "a number's and a string's members": `
    for (const o of [1.5, "a", { toFixed: () => 7, length: 3 }]) console.log(lose(o).toFixed?.(), lose(o).length)`,
  "short keys that an object lacks": `
    const o = lose({ lives: 1, speed: 2 }); o.lives++; o.speed++;
    for (const key of ["t", "i", "s", "o", "n", "h", "l", "u"]) console.log(o[key], o.lives, o.speed)`,
  "the same, in a table that is written as one string": `
    const o = lose({ lives: 1, speed: 2 }); o.lives++; o.speed++;
    const rows = [[" ,.(=)", "o", "l", "s", "n", "i", "c", "d", "p"], ["r", "m", "u", "g", "v", "C", "I", "R", "U"]];
    for (const row of rows) for (const key of row) console.log(o[key], o.lives, o.speed)`,
  "numbered members that are looked up, tested, listed, copied, inherited or handed out": `
    const [a, b, c, d, e, f, g] = [{}, {}, {}, {}, {}, {}, {}], o = lose({ lives: 1 });
    a[0] = b[0] = c[0] = d[0] = e[0] = f[0] = g[0] = o.lives++;
    console.log(a[0], 0 in b, Object.keys(c), { ...d }[0], Object.create(e)[0], Reflect.get(f, 0), g.hasOwnProperty(0))`,
  "a store to a missing object in a try": `try { lose(null).unread = 1 } catch { console.log("caught") }`,
};

/** Node has no such class. */
const POINT = `globalThis.DOMPoint = class {
  constructor(x) { this.x = x }
  matrixTransform({ e }) { return { x: this.x + e } }
};`;

function golfed(program: string): string {
  const linked = `${PRELUDE}\n${program}`;
  const environment = { elements: [], reserved: [] };
  const script = golf({ linked, isModule: true }, { environment, assume: [], decide: (_, usual) => usual });
  const code = render(templateOf(script, environment));
  const page = program.includes("document") ? { html: "" } : {};
  const printed = execute(POINT + asModule(linked), page);
  expect(printed.join("\n")).toMatch(/^(?!uncaught)./);
  expect(execute(POINT + code, page), code).toEqual(printed);
  return code;
}

describe.each([
  ["names are shortened", RENAMED],
  ["names stay that may be seen by", KEPT],
  ["nothing changes with", SAME],
])("%s", (_, programs) => {
  test.each(Object.entries(programs))("%s", (_, program) => {
    const code = golfed(program);
    expect(code).not.toMatch(/free[A-Z]/);
    for (const name of program.match(/\bkept[A-Z]\w*/g) ?? []) expect(code).toContain(name);
  });
});
