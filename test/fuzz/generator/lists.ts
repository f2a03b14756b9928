/** Idioms over lists: searches, lengths, places, iterators and tables. */
import type { Idiom } from "./holes.js";

export const LIST_IDIOMS: readonly Idiom[] = [
  ({ number, test, steps, word, maybe }) => `
    const spots = [{ at: 0 }, { at: 1 }, { at: ${number()} }];
    const seek = (wanted: number): { at: number } | null | undefined => {
      for (const spot of spots) { ${maybe(steps("spot.at"))} ${maybe("spots.pop();")} if (spot.at === wanted || ${test("spot.at")}) return spot; }
      return ${word("undefined null spots[0]")};
    };
    const firstLow = (): number => { for (const bulk of [3, 0, 1]) if (bulk < ${word("1 2 0")}) return bulk; return -1; };
    const meets = (wanted: number): boolean => {
      for (const spot of spots) {
        ${maybe(`if (${test("spot.at")}) ${word("break continue")};`)}
        for (const stride of [0, 1]) if (spot.at + stride === wanted) { ${maybe(steps("stride"))} console.log(stride); return true; }
      }
      return false;
    };
    console.log(seek(1)?.at, firstLow(), meets(${number()})${maybe(", seek(7)?.at, meets(2)")});`,
  ({ number, test, steps, word, maybe }) => `
    const board = Array.from({ length: 3 }, (blank, down) => [down, ${number("down")}, 2]);
    ${maybe(`board[${word("0 2")}].${word("pop() push(5) reverse() length=1")};`)}
    const scan = (wanted: number): number => {
      for (let down = ${word("0 1")}; down ${word("<3 <=2 <board.length")}; down++)
        for (let across = ${word("0;across<3;across++ 2;across>=0;across-- 0;across<board[down].length;across++ 0;across<=down;across++")}) {
          ${maybe("console.log(down, across);")}
          if (board[down][across] === wanted) { ${maybe(steps("across"))} ${maybe("board.pop();")} return ${word("1 1 1 across")}; }
          ${maybe(`if (${test("down", "across")}) return 1;`)}
        }
      return ${word("0 -1 wanted")};
    };
    console.log(scan(${word("1 2 9")})${maybe(", board.length > 2 && scan(0)")});`,
  ({ number, test, steps, word, maybe }) => `
    const shove = (force: number): boolean => {
      if (${test("force")}) { ${steps("force")} if (${test("force")}) return false; console.log("past"); }
      ${maybe(`else if (force > 1) return ${word("true false")};`)}
      for (const turn of [0, 1]) {
        if (turn < force) { console.log(turn); if (${test("turn")}) ${word("continue break")}; }
        console.log(${number("turn")}, [turn].map((it) => it + force));
      }
      return true;
    };
    for (const force of [0, 1, 2]) console.log(shove(force) ? "moved" : "stuck");`,
  ({ number, word, maybe }) => `
    const sizes: number[] = ${word("[4,5,6] Array(3).fill(4) [...Array(3).keys()] [...[4,5],6] Array.from({length:3},(blank,at)=>at) [4,5,6].filter((it)=>it>4)")};
    const same = ${word("sizes sizes.slice() sizes.map((it)=>it+1) sizes.slice(1) [...sizes,1]")};
    ${maybe(`same.${word("pop() shift() push(1) unshift(2) splice(1,1) splice(0,0,7) reverse() fill(9) sort((a,b)=>b-a) length=0 length=5")};`)}
    ${maybe(`same[${word("0 2 3 4 -1 0.5")}] = ${number()};`)}
    const later: (() => number)[] = [];
    for (let place = ${word("0;place<3;place++ 0;place<=3;place++ 3;place>0;place-- 2;place>=0;place-- 0;place<2.5;place++ 0.5;place<3;place++")}) {
      console.log(sizes[place] === undefined, place < 3, place > 2, place > 0, Math.floor(place / 2));
      later.push(() => (place < 3 && place >= 0 ? 1 : 2));
    }
    const [first, , third, fourth] = sizes;
    console.log(sizes.length, same.length, sizes[0], sizes[2], sizes[3], first, third, fourth, later.map((run) => run()));
    sizes.forEach((bulk, at) => console.log(at < 2, at < 3, bulk + same[at]));
    for (const bulk of same) console.log(bulk);`,
  ({ number, test, word, maybe }) => `
    const stock = new Map<number, { tally: number }>();
    const seen = new Set<number>([1]);
    for (const item of [1, 2]) stock.set(item, { tally: ${number("item")} });
    const view = stock.${word("values keys entries")}();
    ${maybe("stock.set(5, { tally: 6 });")} ${maybe("view.next();")} ${maybe("console.log([...view].length);")}
    const viewed = [...view].length;
    for (const [item, { tally }] of stock${word(".entries() /**/")}) { if (${test("tally")}) stock.delete(2); seen.add(item); console.log(item, tally); }
    for (const held of stock.values()) held.tally++;
    for (const [title, held] of Object.entries({ left: { tally: 1 }, right: { tally: viewed } })) console.log(title, held.tally);
    console.log([...seen.${word("keys values entries")}()], Array.from(stock.values(), (held) => held.tally)${maybe(", [...stock]")});`,
  ({ number, test, steps, word, maybe }) => `
    let pulled = 0;
    function* around(centre: number): Generator<{ at: number }> {
      for (const stride of [-1, 1]) { pulled++; ${maybe(steps("stride"))} if (${test("stride")} || stride > 0) yield { at: centre + stride }; ${maybe("if (pulled > 2) return;")} }
      ${maybe("yield* [{ at: 9 }];")} ${maybe("try { yield { at: 8 }; } finally { pulled += 10; }")}
    }
    for (const near of around(${number()})) { console.log(near.at, pulled); ${maybe(steps("near.at"))} ${maybe(`if (pulled > 0) ${word("break continue")};`)} pulled *= 2; }
    ${maybe("const kept = around(2); pulled = 0; console.log(kept.next().value, [...kept]);")}
    console.log([...around(1)].map((near) => near.at), pulled);`,
  ({ number, word, maybe }) => `
    const setup: { rows: number[][]; title: string } = ${word("Object.freeze /**/")}({ rows: [[1, ${number()}], [0]], title: "a" });
    const before = JSON.stringify(${word("setup setup.rows {...setup}")});
    ${maybe("setup.rows[1].push(3);")} ${maybe("console.log(Object.isFrozen(setup));")}
    const looks: Record<number, string> = { ${word("0 0 0 3")}: "red", 1: "blue", 2: "green" };
    ${maybe("console.log(Object.keys(looks), looks);")}
    console.log(before, before === JSON.stringify(setup.rows), setup.rows.map((row) => row.filter(Boolean).length.toString()));
    for (const look of [0, 2, ${number()}]) console.log(looks[look], setup.rows[1].map(${word("String Number Boolean")} as (it: number) => unknown));`,
  ({ number, steps, word, maybe }) => `
    let lead = { show: (): void => { console.log("lead"); ${maybe("rear = lead;")} } };
    let rear = { show: (): void => { console.log(${number()}); ${steps()} } };
    const phases = [(): void => { console.log("one"); ${maybe("phases.pop();")} }, (): void => lead.show()];
    for (const part of [lead, rear]) { part.show(); ${maybe("break;")} }
    for (const phase of phases) phase();
    ${word("phases [lead.show,rear.show]")}.forEach((phase) => phase());
    const sink = (into: { show(): void }, layer: number): void => { into.show(); ${maybe("lead = rear;")} if (layer > 0) sink(${word("into into rear")}, layer - 1); };
    sink(lead, 1);`,
];
