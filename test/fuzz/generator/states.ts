/** Idioms in which a record is replaced or passed whole, and steps that wait for each other. */
import type { Idiom } from "./holes.js";

export const STATE_IDIOMS: readonly Idiom[] = [
  ({ number, steps, word, maybe }) => `
    const grains = new ${word("Uint8Array Float32Array")}([0, 2, ${number()}]);
    const shades: Record<number, string> = { 0: "air", 1: "water", 2: "sand" };
    let seen = 0;
    grains.${word("forEach map filter")}((grain, at) => { ${maybe(steps("grain"))} seen += at; console.log(shades[grain], grain === 0); return grain; });
    console.log(seen);`,
  ({ number, test, steps, word, maybe }) => `
    const motes: { at: number; pace: number; age: number }[] = [{ at: 1, pace: 2, age: 0 }];
    const emit = (from: number): void => void motes.push({ pace: ${number("from")}, at: from, age: 0 });
    const drift = (wind: number): void => {
      let gust = 0;
      ${word("for(let\tslot=motes.length;slot--;){const\tmote=motes[slot]; for(const[slot,mote]of[...motes].entries()){")}
        ${maybe("gust += wind;")} mote.at += mote.pace + gust; mote.age++;
        ${maybe(steps("mote.at"))} ${maybe("wind++;")} ${maybe(`if (${test("mote.at")}) ${word("continue return")};`)}
        if (mote.age === 2 && motes.length < 4) motes.push({ at: mote.at, pace: -mote.pace, age: ${word("0 1 mote.age++")} });
        ${maybe("const shown = mote.pace * wind; later.push(() => shown + mote.age);")}
        console.log(mote.at, mote.age, slot, wind);
        if (mote.age > 2) motes.splice(slot, 1);
      }
      ${maybe("console.log(gust, typeof motes[0]);")}
    };
    const later: (() => number)[] = [];
    emit(3); drift(1); emit(4); drift(2); drift(3);
    console.log(later.map((read) => read()));`,
  ({ number, test, word, maybe }) => `
    const origin = { col: 1, row: ${word("2 2 -0")} }, plan = " ab,c,\\n".${word("trim trim trimEnd")}().split(",");
    let cursor = { ...origin }, trail: number[][] | undefined, lowest: number | undefined;
    for (let lap = 0; lap < plan.length; lap++) {
      cursor.col += ${number("lap")}; ${maybe("origin.row++;")}
      if (${test("lap")}) { (trail ??= []).push([cursor.col, lap]); lowest ??= lap; cursor = { ...origin${maybe(", row: lap")} }; }
      if (trail) { ${maybe("trail[0][1]++;")} console.log(trail.join(";")); }
      console.log(cursor.col, cursor.row, lowest${maybe(", trail")});
    }`,
  ({ number, test, steps, word, maybe }) => `
    let chosen: number[] = [4], height = 1;
    const marks = new Uint8Array(3);
    const choose = (bar = 1): void => {
      const raised = height + ${number("bar")};
      ${maybe("console.log(height);")} ${maybe(steps("raised"))}
      height = raised;
      ${maybe("height++;")} ${maybe("if (bar > 1) choose();")}
      chosen = [];
      for (let offer of ${word("[1,2,3] [1,2,3] [bar,raised] chosen")}) {
        ${maybe(steps("offer"))} ${maybe("offer++;")} ${maybe("console.log(chosen.length);")}
        ${word("if(offer>bar) if(offer>bar) /**/")} chosen.push(${word("offer offer raised")});
      }
      console.log(chosen, raised, height, marks.length, ${test("raised")});
    };
    choose(); choose(${word("2 2 undefined")});`,
  ({ number, steps, word, maybe }) => `
    const gauge = (start: number) => ({ base: start, get next(): number { ${maybe(steps("start"))} return ++start + this.base; } });
    const dial = gauge(${number()});
    let corner = [1, ${number()}];
    for (let left = ${word("3 2 0")}; left${word("/**/ >0")}; left--) {
      const [west, north] = corner;
      corner = [north + dial.next, west + Math.floor((left - ${word("0 1 2")}) / 2)];
      console.log(corner[0], corner[1]${maybe(", corner")}${maybe(", { ...dial }.next")}${maybe(", [dial, { next: 1 }][left % 2].next")});
    }`,
  ({ number, test, word, maybe }) => `
    let piece = { col: 0, row: ${number()} };
    for (const slide of [1, 3, -1]) {
      const moved = ${word("{...piece,col:piece.col+slide} {col:piece.row,row:piece.col+slide} piece")};
      if (${test("moved.col", "piece.row")}) piece = moved;
      ${maybe("moved.row++;")}
      console.log(piece.col, piece.row, moved.row${maybe(", moved === piece")});
    }`,
  ({ number, word, maybe }) => `
    const sideOf = (key: string): number | undefined => {
      switch (key) { case "up": return 1; case "left": return ${word("2 0")}; case "${word("down down valueOf")}": return 4; default: return ${word("undefined 8")}; }
    };
    const facing = (side: number): string => (side === 1 ? "n" : side === ${word("2 2 1 0.5 -1")} ? "w" : side === 4 ? "s" : "e");
    const prices: Record<string, number> = { up: 1, 3: ${number()}, down: 2 };
    for (const key of ["up", "left", "down", "${word("x x toString")}"]) console.log(sideOf(key), facing(sideOf(key) ?? ${word("0 0.5 -1")}));
    for (const [key, price] of Object.entries(prices)) { ${maybe("prices.down++;")} ${maybe("delete prices.down;")} console.log(key, price); }
    for (const key of Object.keys(prices)) { ${maybe("prices.left = 1;")} console.log(key); }`,
  ({ number, test, steps, word, maybe }) => `
    type World = { mode: number; hero: { high: number }; best: number };
    const start = (best = 0): World => ({ mode: 0, hero: { high: 1 }, best });
    const advance = (from: World, order: number): World => {
      if (order === 0) return from;
      if (${test("order", "from.mode")}) return start(from.best + ${word("1 from.hero.high")});
      ${maybe(steps("from.best"))}
      return order > 1 ? { ...from, mode: from.best, best: from.mode + 1 } : { ...from, hero: { ...from.hero, high: ${number("from.mode")} } };
    };
    let world = start();
    for (const order of [0, 1, 2, 2]) {
      const last = world;
      world = advance(world, order);
      console.log(world.mode, world.hero.high, world.best${maybe(", last.best")}${maybe(", last === world")});
    }`,
  ({ number, word, maybe }) => `
    let made = 0;
    const place = (options: { at: number; bulk?: number; spare?: number }): void => console.log(options.bulk, options.at, made);
    place({ at: ${word("made++ made")}, bulk: ${number("made")} });
    place({ ${maybe("spare: made++,")} ${maybe("bulk: made++,")} at: ${word("made++ 2")} });`,
  ({ number, test, steps, word, maybe }) => `
    const stage = async (span: number): Promise<unknown> => {
      console.log("stage", span);
      ${maybe(`if (${test("span")}) return;`)} ${maybe(steps("span"))}
      ${word("await void")} 0;
      console.log("staged");
      return ${word("0 0 span Promise.resolve(1)")};
    };
    (async () => { for (const round of [0, 1]) { await stage(${number("round")}); console.log("round", round); } })();
    (async () => { for (let tick = 0; tick < 6; tick++) console.log("tick", await tick); })();`,
  ({ number, test, steps, word, maybe }) => `
    let field = Array.from({ length: 2 }, (blank, down) => [down, ${number("down")}, 2]);
    ${maybe(`field[1].${word("pop() push(5) reverse()")};`)}
    for (let down = 0; down < ${word("2 1 field.length")}; down++)
      for (let across = 0; across < ${word("3 2 field[down].length")}; across++) {
        ${maybe(`if (${test("across")})`)} console.log(field[down][across], across);
        ${maybe(steps("across"))} ${maybe("field[down][2] = across;")} ${maybe("field = [[7, 8, 9], [4, 5, 6]];")}
        console.log(field[down][across]);
      }`,
];
