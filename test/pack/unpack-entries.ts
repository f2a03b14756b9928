// Entries of every format that unpack reads, and damaged forms of them. Shared with scripts/fuzz-unpack.ts.
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { mix } from "../../src/pack/mixing/index.js";
import { roadroll } from "../../src/pack/roadroller/index.js";
import { pack } from "../../src/project/pack.js";
import { InputError } from "../../src/support/errors.js";
import { Random } from "../../src/support/random.js";
import { unpackEntry } from "../../src/unpack/index.js";
import { VARIANTS } from "./mixing-variants.js";

export const GAME = readFileSync(new URL("fixtures/breakout.txt", import.meta.url), "utf8").trimEnd();

/** Each gives `f(1);f(2);f(3)`. */
export const SPELLINGS = {
  JSCrush: `_='B1A2A3)Bf(A);B';for(Y=0;$='AB'[Y++];)with(_.split($))_=join(pop());eval(_)`,
  "JSCrush with for…in": `_="B1A2A3)Bf(A);B";for(Y in $="AB")with(_.split($[Y]))_=join(pop());eval(_)`,
  "First Crush": `f="B1A2A3)Bf(A);B";for(i in g="AB")e=f.split(g[i]),f=e.join(e.pop());eval(f)`,
  declared: `var i,z,y,x='B1A2A3)Bf(A);B';\r\nfor (i in y = 'AB') {\r\n  z = x.split(y[i]);\r\n  x = z.join(z.pop());\r\n}\r\neval(x);\r\n`,
  "a class and exec": `for(_='f(A);ABA1B2B3)';G=/[A-B]/.exec(_);)with(_.split(G))_=join(shift());eval(_)`,
  "a negated class and match":
    "for($=`f(A);ABA1B2B3)`;g=$.match(/[^ -@a-z]/);)with($.split(g[0]))$=join(shift());eval($)",
  "while and let": `let s='f(A);ABA1B2B3)',m;while((m=s.match("[AB]"))!==null){const p=s.split(m);s=p.join(p.shift())}(0,eval)(s)`,
  "counting down": `_='B1A2A3)A);BBf(';for(i=2;i--;)with(_.split(String.fromCharCode(65+i)))_=join(pop());window.eval(_)`,
  map: "_=`B1A2A3)Bf(A);B`,[...`AB`].map(c=>_=(t=_.split(c)).join(t.pop())),eval?.(_)",
  chained: "eval('B1A2A3)'.split`A`.join`);B`.split`B`.join`f(`)",
  "a callback": "eval(`B1A2A3)`.replace(/[AB]/g,G=>`A);f(ABf(`.split(G)[1]))",
  "in a function": `(function(s){for(var c of'AB')with(s.split(c))s=join(pop());Function(s)()})('B1A2A3)Bf(A);B')`,
  "two in one": `eval(unescape(escape\`${pairs(0xd800)}\`.replace(/u../g,'')))`,
  "two in one, in parentheses": `eval(unescape(escape('${pairs(0xd800)}').replace(/uD./g,[])))`,
  "two in one, with a repeat": `eval(unescape(escape("${pairs(0xdb00)}").replace(/u\\D{2}|u\\D*/g,"")))`,
  "two in one, split": `eval(unescape(escape\`${pairs(0xd800)}\`.split(/u../).join\`\`))`,
  "two in one unit": `eval(unescape(escape\`${Buffer.from("f(1);f(2);f(3)").swap16().toString("utf16le")}\`.replace(/u(..)/g,"$1%")))`,
};

function pairs(high: number) {
  return "f(1);f(2);f(3)".replace(/../g, (two) =>
    String.fromCharCode(high + two.charCodeAt(0), 0xdc00 + two.charCodeAt(1)),
  );
}

export async function seedEntries(): Promise<Buffer[]> {
  const text = "c.fillRect(x,y,9,9);c.fillText(score,x,y);x+=Math.sin(y);y+=Math.cos(x);".repeat(5);
  const settings = [
    { packer: "substitution" },
    { packer: "substitution", html: "<body>" },
    { packer: "regpack" },
    { target: "js13k" },
    { target: "demoscene" },
    { target: "tweet" },
  ] as const;
  const entries = Object.values(SPELLINGS).map((script) => Buffer.from(script));
  for (const options of settings) entries.push(Buffer.from((await pack(text, { ...options, effort: "quick" })).bytes));
  const mixed = Object.values(VARIANTS)
    .map((model) => mix(text, { model, base: 126, spacing: 1, floor: 9e6, width: 4 }))
    .filter(Boolean);
  const rolled = await roadroll(text.slice(0, 60), { container: "text" });
  return [...entries, ...[...mixed, rolled?.script].map((script) => Buffer.from(script as string))];
}

const PIECES = [
  ..."'\"`\\;,()[]{}_G$=+<>/*?|0",
  ..."pop shift eval for( with( _= _+= let break .split .join => \0 \r".split(" "),
];

function mutate(entry: Buffer, others: Buffer[], random: Random): Buffer {
  // Decoders stand at the two ends, so most changes go there.
  const near = random.below(Math.min(80, entry.length) + 1);
  const at = random.pick([near, entry.length - near, random.below(entry.length)]);
  const other = random.pick(others);
  const from = random.below(other.length);
  const inserted = random.pick([
    Buffer.of(),
    Buffer.of(random.below(256)),
    Buffer.from(random.pick(PIECES)),
    Buffer.from(random.pick(PIECES)),
    other.subarray(from, from + random.below(30)),
    Buffer.from(random.pick(["_+=_;", "G=0;", "_=_.slice(1);", "x=y;", "_=[_];", "if(0)", "{let _='1'}", "t=0,"])),
  ]);
  return Buffer.concat([entry.subarray(0, at), inserted, entry.subarray(at + random.pick([0, 0, 1, 1, 2, 9]))]);
}

/** What the engine hands to `eval`, or undefined if the script fails first. Only the tests' own decoders run here. */
function evaluated(script: string): string | undefined {
  const texts: string[] = [];
  const take =
    (...args: string[]) =>
    () =>
      void texts.push(args[args.length - 1]);
  const globals: Record<string, unknown> = { TextDecoder, eval: (text: string) => take(text)(), Function: take };
  try {
    runInNewContext(script, Object.assign(globals, { window: globals }), { timeout: 1000 });
  } catch {}
  return texts.length === 1 ? texts[0] : undefined;
}

/** Unpacks damaged entries. Throws on any error but an InputError, and on a text that the engine would not have run. */
export function fuzz(entries: Buffer[], runs: number, seed: number) {
  const random = new Random(seed);
  const counts = { refused: 0, notPacked: 0, unpacked: 0, comparedWithEngine: 0, slowestMs: 0 };
  for (let run = 0; run < runs; run++) {
    let entry = random.pick(entries);
    do entry = mutate(entry, entries, random);
    while (random.below(3) === 0);
    const before = process.cpuUsage();
    try {
      const { text, layers, notes } = unpackEntry(entry);
      counts[layers.length > 0 ? "unpacked" : "notPacked"]++;
      const expected = layers.length === 1 && notes.length === 0 ? evaluated(entry.toString()) : undefined;
      if (expected !== undefined) counts.comparedWithEngine++;
      if (expected !== undefined && expected !== text) throw new Error(`Got ${JSON.stringify([text, expected])}`);
    } catch (error) {
      if (!(error instanceof InputError))
        throw new Error(`Failed on ${JSON.stringify(entry.toString())}`, { cause: error });
      counts.refused++;
    }
    counts.slowestMs = Math.max(counts.slowestMs, Math.round(process.cpuUsage(before).user / 1000));
  }
  return counts;
}
