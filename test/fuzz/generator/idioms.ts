/** Shapes that games are full of and that the other forms seldom hit by chance. Each is what some pass looks for. */
import { expression } from "./expressions.js";
import type { Idiom } from "./holes.js";
import { LIST_IDIOMS } from "./lists.js";
import { condition } from "./primitives.js";
import type { Scope } from "./scope.js";
import { statements } from "./statements.js";
import { STATE_IDIOMS } from "./states.js";
import { NUMBER } from "./types.js";

const IDIOMS: readonly Idiom[] = [
  ...LIST_IDIOMS,
  ...STATE_IDIOMS,
  ({ test, word, maybe }) => `
    let mode: string = "menu";
    const after: Record<string, string> = { menu: "play", play: "${word("over menu")}", over: "menu" };
    const isIn = (wanted: string): boolean => mode ${word("=== !== ==")} wanted;
    for (let turn = 0; turn < 4; turn++) {
      mode = ${test("turn")} ? after[mode] : "${word("play over")}";
      console.log(isIn("play"), isIn("over")${maybe(", mode")}${maybe(", mode.length")});
    }`,
  ({ number, test, steps, word, maybe }) => `
    const cells = ${word("Array.from({length:3}, [0,1,2].map(")} (_, at) => ({ left: at * 4 + 1, hits: ${word("2 at")} }));
    for (let turn = 0; turn < 2; turn++) cells.forEach((cell) => {
      if (${test("cell.left", "cell.hits")}) { cell.${word("hits hits left")} -= ${number("cell.left")}; ${steps("cell.hits")} }
      ${maybe("cells.forEach((other) => { other.hits++; });")}
      console.log(cell.left, cell.hits);
    });
    ${maybe("console.log(cells[1].left);")}`,
  ({ number, steps, word, maybe }) => `
    const row: number[] = [];
    for (let at = 0; at < ${word("0 3 4")}; at++) { ${maybe(steps("at", "row.length"))} row.push(${number("at")}); }
    for (let at = 0; at < row.length; at++) { ${maybe("row[at]++;")} ${maybe("row.pop();")} ${steps("at")} console.log(row[at], at); }`,
  ({ test, steps, word, maybe }) => `
    for (let down = 0; down < ${word("1 2 3")}; down++) for (let across = 0; across < 2; across++) {
      ${maybe(`if (${test("across")}) ${word("break continue")};`)}
      ${steps("down", "across")}
      console.log(down, across);
    }`,
  ({ number, steps, maybe }) => `
    const bodies = [1, 2].map((mass) => ({ mass, spot: { u: ${number("mass")}, v: ${number()} } }));
    const reach = (from: { u: number; v: number }): number => { ${maybe(steps("from.u"))} return from.u + ${number("from.v")}; };
    for (const body of bodies) {
      body.spot.u += ${number("body.spot.v")};
      ${maybe("body.spot = bodies[0].spot;")} ${maybe("({ ...body }).spot.v++;")}
      console.log(body.spot.u, body.spot.v, reach({ u: body.mass, v: ${number()} }), reach({ v: 1, u: ${number()} }));
    }`,
  ({ number, steps, maybe }) => `
    let stage: number[] = [];
    const build = (): number[] => { const made: number[] = []; made.push(${number("stage.length")}); ${steps("made.length")} return made; };
    stage = build();
    console.log(stage);
    ${maybe("stage.push(1);")}
    stage = build();
    console.log(stage${maybe(", build()")});`,
  ({ number, test, steps, word }) => `
    class Synth {
      plays = 0;
      play(pitch: number): void { this.plays += ${number("pitch")}; console.log(this.plays); }
      later(): void { [1, 2].forEach(this.play.bind(this)); }
    }
    let synth: Synth | undefined;
    const sound = (pitch: number): void => { if (${test("pitch")}) synth ${word("??= ||=")} new Synth(); synth?.play(${number()}); synth?.later(); };
    sound(0); ${steps()} sound(1);`,
  ({ number, test, steps, word }) => `
    let left = 3;
    const tick = (): void => { ${steps("left")} console.log(left); if (left-- > 0 && ${test()}) setTimeout(() => tick(), 1); };
    [1, 2].forEach(() => ${word("tick() {tick();}")});
    console.log((function again(rest: number): number { return rest > 0 ? again(rest - 1) + ${number("rest")} : 0; })(2));`,
  ({ test, steps, word, maybe }) => `
    let pace = 3, isOn = false;
    const flip = (): void => { isOn = !isOn; };
    for (let turn = 0; turn < 3; turn++) {
      if (${test("turn", "pace")}) pace ${word("*=-1 =-pace =Math.abs(pace) *=2 =-3")};
      isOn = true; ${maybe("flip();")} isOn = true;
      if (${test("turn")}) flip();
      if (isOn) { ${maybe("flip();")} ${steps()} if (${word("isOn !isOn")}) console.log("twice"); }
      console.log(Math.abs(pace), pace * pace, isOn);
    }`,
  ({ number, word, maybe }) => `
    let phase = 0;
    const load = async (): Promise<void> => { phase = 1; await 0; ${maybe("console.log(phase);")} phase = ${number()}; };
    function* cutscene(): Generator<number> { phase = 2; yield 0; ${maybe("console.log(phase);")} phase = 3; yield 1; }
    const scene = cutscene();
    for (let turn = 0; turn < 2; turn++) { ${word("load() scene.next()")}; ${word("console.log(phase) phase=4")}; }`,
  ({ number, test, word, maybe }) => `
    const prices = [3, 5, 8];
    const owned: Record<number, number> = {};
    ${maybe("owned[1] = 2;")}
    const announce = (): void => console.log(owned[0], owned[1]);
    const later = (): (() => void) => announce;
    const buy = (item: number): void => {
      if (${test("item")}) owned[item] = prices[item]${maybe("++")} + ${number("item")};
      later()();
    };
    buy(0); buy(1); buy(${word("0 1 2")});
    ${maybe("console.log(later() === later());")}`,
  ({ number, test, word, maybe }) => `
    const shifts: Record<string, number> = { west: -1, east: 1 };
    let plans: string[] = ["west"];
    let flags: (boolean | null | undefined)[] = [${word("true null undefined")}, ${word("false null")}];
    const steer = (order: number): void => {
      if (order === 0) plans = [...plans, "east"];
      else if (${test("order")}) flags = [...flags, ${word("true null undefined")}];
      else return;
      console.log(${test("order")} ? order * order + 1 : order * order + ${number("order")});
    };
    for (const order of [0, 1, 2]) {
      steer(order);
      const [plan = "east", ...others] = plans;
      const [flag = true] = flags;
      console.log(shifts[plan], shifts[others.pop() ?? "west"]${maybe(", others.shift()")}${maybe(", [...others]")});
      console.log(flag ? 1 : 2, ${word("!flags.pop() Number(flags.shift()) flags.pop()")}, Math.sqrt(order * 3), Math.min(order, 1));
    }`,
  ({ number, test, word }) => {
    const text = (name: string): string => word(`${name} String(${name}) (""+${name}) \`\${${name}}\` (${name}+"")`);
    const truth = (name: string): string => word(`${name} !!${name} Boolean(${name}) (${name}?true:false) !${name}`);
    return `
    const report = (label: string, isUp: boolean): void => {
      console.log(${text("label")}, ${truth("isUp")});
      if (isUp) console.log(${text("label")} + ${text("label")}, ${truth("isUp")});
    };
    for (const amount of [0, 2, ${number()}]) {
      report(${word('String(amount) ""+amount amount+""')}, ${word("!!amount Boolean(amount) (amount?true:false)")});
      report("" + (${number("amount")}), !!${test("amount")});
    }`;
  },
];

/** One idiom, in a block of its own. Its names are none of those that the other forms hand out. */
export function idiom(scope: Scope): string {
  const seeing = (names: string[]): Scope => {
    const inner = scope.functionBody();
    for (const name of names) inner.declare({ name, type: NUMBER });
    return inner;
  };
  const code = scope.random.pick(IDIOMS)({
    number: (...names) => `(${expression(seeing(names), NUMBER, 1)})`,
    test: (...names) => `(${condition(seeing(names), 1)})`,
    steps: (...names) => `{ ${statements(seeing(names), 0, 1).join(" ")} }`,
    word: (words) => scope.word(words),
    maybe: (part) => (scope.chance(0.25) ? part : ""),
  });
  return `{${code}\n}`;
}
