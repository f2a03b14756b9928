/** Programs that tempt the analysis, or several passes together, into a wrong rewrite. */
import { describe, expect, test } from "vitest";
import { golf } from "../../src/passes/index.js";
import { render } from "../../src/search/index.js";
import { templateOf } from "../../src/search/spell/index.js";
import { environmentOf } from "../../src/search/variant.js";
import { asModule, execute } from "./execute.js";

/** A program, or a program with the page's markup and a script to run afterwards. */
const PROGRAMS = {
  loops: {
    "a loop inside a loop that has become a callback": `
      const row = [1, 2];
      row.push(3);
      for (let at = 0; at < row.length; at++) for (const y of [4, 5]) console.log(at, y)`,
    "a swap that follows a compound store, before a call": `
      let [a, b, speed] = [1, 2, 3];
      const show = () => console.log(a, b, speed);
      for (let round = 0; round < 9; round++) round % 2 ? (speed *= 2, [a, b] = [b, a], show()) : show()`,
  },
  conversions: {
    "joining a parsed list converts what was added to it": `
      let unit = "m";
      const list = JSON.parse("[]");
      list.push({ toString() { return 1 + unit } });
      for (let i = 0; i < 2; i++) { unit = "km"; const text = list.join(); unit = "m"; console.log(text) }`,
    "a conversion whose result is not used still runs": `
      let count = 0;
      const probe = { valueOf() { return ++count } }, first = +probe;
      probe + 1; -probe;
      console.log(first, count)`,
    "one of two conversions to a boolean stays": `
      for (const x of [0, 2]) { const on = !!x; if (on) console.log(1); console.log(!!on, on ? true : false) }`,
    "one of two conversions to text stays": `
      const show = (text) => { console.log("" + text); console.log(text + "") };
      for (const x of [0, 2]) { show("" + x); show("" + (x + 1)) }`,
    "a sum of two converted numbers is text": `
      for (const n of [1, 2]) { const a = String(n), b = String(n + 1); console.log(a + b, (n + "") + ("" + n)) }`,
    "a converted number added to itself is text": `
      for (const n of [1, 2]) { const twice = (text) => text + text; console.log(twice(String(n)), twice(n + "")) }`,
    "an object's own conversions are kept": `
      const price = { valueOf: () => 1, toString: () => "one" };
      console.log(price + "", String(price))`,
    "a computed key is converted at each use": `
      let n = 0;
      const key = { toString() { return "k" + ++n } }, table = {};
      table[key] = table[key] + 1;
      console.log(n, table)`,
    "a symbol has a name but no sum": `console.log(String(Symbol("a")))`,
    "negative zero survives sums that look idle": `
      for (const x of [-1, 0, 3]) console.log(0 + x * 0, Math.floor(x % 1), Math.ceil(x / 5) + 0, ~~x + 1)`,
    "infinity makes NaN": `for (const x of [Infinity, 1]) console.log(x - x === 0, !(x / x < 2), x % 2 >= 0)`,
    "null, undefined and zero compare differently": `
      for (const x of [null, undefined, 0]) console.log(x >= 0, x == 0, x == null, x === null, x ?? 1, !(x < 1))`,
  },
  objects: {
    "parsed data keeps the type of its title": `
      const save = JSON.parse("{}");
      for (const level of [1, 2]) { save.title = "" + level; console.log(JSON.stringify(save)) }`,
    "a parsed list's records are not those of the list that it meets": `
      const made = [0, 1, 2].map((_, i) => ({ x: i * 2, on: 1 })), list = Math.random() > 2 ? made : JSON.parse('[{"x":7,"on":5}]');
      list.forEach((item) => console.log(item.x, item.on++))`,
    "a field beside a spread is printed": `const base = { b: 1 }; console.log(base, { ...base, c: 1 })`,
    "a literal's prototype is kept": `console.log({ __proto__: { x: 1 } }.x)`,
    "a spread runs getters": `
      let n = 0;
      const probe = { get x() { return ++n } };
      ({ ...probe });
      console.log(n)`,
    "parsed data may change a field named like an event's": `
      const data = JSON.parse('{"key":1}');
      const before = data.key;
      Object.assign(data, JSON.parse('{"key":2}'));
      console.log(before, data.key)`,
    "a map over a shrinking array has holes": `
      const list = [1, 2, 3];
      for (const n of list.map((item) => { list.pop(); return item })) console.log(n)`,
    "a filled array shares one row": `const rows = Array(2).fill([]); rows[0].push(1); console.log(rows[1].length)`,
    "typed arrays share a buffer": `
      const bytes = new Uint8Array(2), view = bytes.subarray(0), before = bytes[0];
      view[0] = 300;
      console.log(before, bytes[0], bytes[2])`,
  },
  "optional chains": {
    "a missing set has no answer": `
      for (const owner of [{ seen: new Set([1]) }, null]) console.log(owner?.seen.has(1))`,
    "a constant field of a missing object": `
      for (const o of [{ a: { b: 2 } }, null]) console.log(o?.a.b, o?.a === undefined)`,
    "a constant result of a missing function": `for (const f of [() => 3, undefined]) console.log(f?.())`,
    "arguments are skipped": `for (const list of [[], null]) { let n = 0; list?.push(n++); console.log(n) }`,
    "parentheses end the chain": `
      for (const o of [{ a: { b: Math.random() } }, null]) try { console.log((o?.a).b) } catch { console.log("threw") }`,
  },
  "functions and scopes": {
    "a call that has taken over reading its argument stays before a store to it": `
      let size = 1;
      const area = (side) => { let total = 0; for (let i = 0; i < 2; i++) total += side * side; return total };
      const show = (a, b) => { console.log(a); console.log(b) };
      show(area(size), size++); show(area(size), size += 2)`,
    "a store stays before a callback that has taken over a read of it": `
      let count = 0;
      const label = (list) => { const before = count++, after = count; return list.map((x) => x * after).join() + "/" + before };
      console.log(label([1, 2]), label([3]))`,
    "a call that moves into a function loses the same arguments as the others": `
      const seed = Math.random(), show = (a) => { console.log(a); console.log(a + 1) };
      const power = (k, n) => { let s = n; for (let i = 0; i < k; i++) s *= n; return s };
      show(power(2, seed)); show(power(2, seed)); console.log(power(2, 5))`,
    "a function that drops a promise returns nothing": `
      const start = async () => { console.log(1); await 0 };
      start();
      console.log([1, 2].some(() => { start() }))`,
    "a call is returned from inside a loop": `
      function find() { for (const n of [1, 2]) if (n > 1) return roll(); return 0 }
      function roll() { return Math.random() }
      console.log(find())`,
    "a call is returned through a finally": `
      function run() { try { return roll() } finally { console.log("done") } }
      function roll() { return Math.random() }
      console.log(run())`,
    "an assignment as the callee passes no this": `
      const owner = { isOwner() { return this === owner } };
      let unused;
      console.log((unused = owner.isOwner)(), owner.isOwner())`,
    "a var beside a parameter is another variable": `
      function f(a, read = () => a) { var a = 5; return read() + a }
      console.log(f(1))`,
    "a var may repeat a caught error's name": `try { throw 1 } catch (e) { var e = 2; console.log(e) } console.log(e)`,
    "arguments is not tied to parameters": `function f(a) { a = 3; return arguments[0] } console.log(f(1))`,
    "a closure in a loop's head keeps the first counter": `
      const readers = [];
      for (let i = 0, first = () => i; i < 2; i++) readers.push(first, () => i);
      console.log(readers.map((read) => read()))`,
    "an await lets a variable change": `
      let x = 1;
      (async () => { const before = x; await 0; console.log(before, x) })();
      x = 2`,
    "a tagged template may hold a bad escape": "console.log(String.raw`\\u`)",
  },
  pauses: {
    "a store during an await is seen by the loop's next round": `
      let state = 0;
      async function watch() { state = 1; for (let i = 0; i < 2; i++) { console.log(state); await 0 } }
      watch(); state = 2`,
    "a flag that is set around an await is seen meanwhile": `
      let state = 0;
      async function load() { state = 1; await 0; state = 2 }
      load(); console.log(state); load()`,
    "a store during an await is seen after it": `
      let state = 0;
      async function load() { state = 1; await 0; console.log(state) }
      load(); state = 2`,
    "a store before each yield is seen": `
      let state = 0;
      function* steps() { state = 1; yield; state = 2; yield; state = 3 }
      for (const _ of steps()) console.log(state)`,
    "a break runs a generator's finally": `
      let state = 0;
      function* steps() { try { yield } finally { console.log(state) } }
      for (const _ of steps()) { state = 4; break }
      state = 5; console.log(state)`,
    "a closure may resume the generator that made it": `
      let run, peek;
      function* steps() { let n = 0; peek = () => { const before = n; run.next(); console.log(before) }; for (;;) { n++; yield } }
      run = steps(); run.next(); peek(); peek()`,
  },
  classes: {
    "a method or a getter of a missing object throws for a try": `
      class Gun { fire() { return 1 } get range() { return 2 } }
      for (const gun of [new Gun(), null]) {
        try { console.log(gun.fire()) } catch { console.log("no gun") }
        try { console.log(gun.range) } catch { console.log("no range") }
      }`,
    "a function in a static field gets the class as this": `
      class Score { static best = 3; static read = function () { return this.best } }
      Score.best++;
      console.log(Score.read())`,
    "each call makes its own class": `
      const make = (n) => { class Box { read() { return n } } return new Box() };
      const a = make(1), b = make(2);
      console.log(a.read(), b.read())`,
    "a static field is missing until it is defined": `class A { static a = A.b; static b = 2 } console.log(A.a)`,
    "private names of two classes stay apart": `
      class A { #x = 1; a() { return this.#x } }
      class B extends A { #x = 2; b() { return this.#x } }
      console.log(new B().a(), new B().b())`,
    "a base constructor runs before the fields of a subclass": `
      class A { constructor() { this.show() } }
      class B extends A { x = 1; show() { console.log(this.x) } }
      new B().show()`,
  },
  "the page": {
    "undefined as text": [
      `for (const x of [1, undefined]) { p.textContent = String(x); console.log(p.innerHTML) }`,
      "<p id=p></p>",
    ],
    "an element goes with its parent's content": [
      `document.getElementById("a").innerHTML = ""; console.log(document.getElementById("b") === null)`,
      "<div id=a><p id=b></p></div>",
    ],
    "a selector finds an element that was put first": [
      `document.body.prepend(document.createElement("p")); console.log(document.querySelector("p").outerHTML)`,
      "<body><p id=b></p>",
    ],
    "an event that does not bubble reaches the document": [
      `document.addEventListener("click", () => { console.log(1) }); document.dispatchEvent(new Event("click"))`,
      "<body>",
    ],
    "the body does not hear the window's resize": [
      `b.addEventListener("resize", () => { console.log("heard") }); console.log("listening")`,
      "<body id=b>",
      `dispatchEvent(new Event("resize"))`,
    ],
    "a handler's last step does not cancel the event": [
      `let on = true; p.onclick = () => { on = Math.random() > 2 }; onkeyup = () => console.log(on)`,
      "<p id=p></p>",
      `console.log(p.dispatchEvent(new Event("click", { cancelable: true })))`,
    ],
  },
};

describe.each(Object.entries(PROGRAMS))("%s", (_, programs) => {
  test.each(Object.entries(programs))("%s", (_, program) => {
    const [linked, html, afterwards] = [program].flat();
    const expected = execute(asModule(linked), { html, afterwards });
    expect(expected.join("\n")).toMatch(/^(?!uncaught)./);

    const compiled = { linked, isModule: true };
    const environment = environmentOf({ compiled, html: html ?? "" });
    for (const decide of [(_, usual) => usual, () => true]) {
      const script = golf(compiled, { environment, assume: [], decide });
      // A program that the passes decline to touch cannot be made wrong by them.
      const code = script ? render(templateOf(script, environment)) : asModule(linked);
      expect(execute(code, { html, afterwards }), code).toEqual(expected);
    }
  });
});

describe("a long program", () => {
  const golfed = (code: string) => {
    const compiled = {
      linked: `const x = Math.random(); ${code}`,
      isModule: true,
    };
    return golf(compiled, {
      environment: environmentOf({ compiled, html: "" }),
      assume: [],
      decide: (_, usual) => usual,
    });
  };

  test("that is nested too deeply is left alone", () => {
    expect(golfed(`${"if (x < 0) console.log(x); else ".repeat(600)} console.log(1)`)).toBeUndefined();
  });

  test("that is a chain of 600 definitions is golfed", () => {
    const steps = Array.from({ length: 600 }, (_, index) => `const x${index + 1} = x${index || ""} * 1.5;`);
    expect(golfed(`${steps.join("")} console.log(x600)`)).toBeDefined();
  });

  test("that is one flat switch is golfed", () => {
    const cases = Array.from({ length: 600 }, (_, index) => `case ${index}: console.log(${index}); break;`);
    expect(golfed(`switch (x * 600 | 0) { ${cases.join(" ")} }`)).toBeDefined();
  });
});

test("a long program stops at a round that gains little, unless it is told to run every round", () => {
  const filler = "console.log(Math.random() + 1);".repeat(800);
  // Dropping one branch shows the next test to be constant, so each needs a round of its own.
  const steps = Array.from({ length: 20 }, (_, n) => `let a${n + 1} = 0; if (a${n}) a${n + 1} = Date.now();`);
  const linked = `${filler} const a0 = 0; ${steps.join("")} console.log(a20)`;
  const environment = environmentOf({ html: "" });
  const run = (answers) => {
    const decide = (key, usual) => answers[key] ?? usual;
    return render(templateOf(golf({ linked, isModule: true }, { environment, assume: [], decide }), environment));
  };
  const [hasty, thorough] = [run({}), run({ "every-round": true })];
  expect(hasty).toContain("Date");
  expect(thorough).not.toContain("Date");
  expect(execute(hasty)).toEqual(execute(thorough));
});

test("spelling the program between phases does not change what the passes make of it", () => {
  const linked = `const notes = [{ pitch: 1, length: 2 }, { pitch: 3, length: 4 }, { pitch: 5, length: 6 }];
    onclick = () => notes.map((note) => console.log(note.pitch * note.length))`;
  const environment = environmentOf({ html: "" });
  const spelt = (script) => render(templateOf(script, environment));
  const golfed = (beforeTerser) =>
    spelt(golf({ linked, isModule: true }, { environment, assume: [], decide: (_, usual) => usual, beforeTerser }));
  expect(golfed((script) => spelt(script))).toBe(golfed(undefined));
});

test("own-names shortens the names of escaped objects, apart from those to keep", () => {
  const linked = `const [hero] = Object.seal([{ health: 3, stamina: 4, x: 5 }]); console.log(hero.health, hero.stamina, hero.x)`;
  const environment = environmentOf({ html: "", keepNames: ["stamina"] });
  const script = golf({ linked, isModule: true }, { environment, assume: ["own-names"], decide: (_, usual) => usual });
  const text = render(templateOf(script, environment));
  expect(text).toMatch(/\{\w:3,stamina:4,x:5\}/);
  expect(execute(text)).toEqual(["3 4 5"]);
});
