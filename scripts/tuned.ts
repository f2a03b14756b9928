// Generated texts shaped like entries tuned for RegPack: about 1 KB packed, deeply nested repeats, few free tokens.
import { Random } from "../src/support/random.js";
import type { Input } from "./corpus.js";

const CALLS = [
  "Math.sin(",
  "Math.cos(",
  "Math.random(",
  "Math.hypot(",
  "c.fillRect(",
  "c.lineTo(",
  "c.arc(",
  "c.fill(",
];
const STATEMENTS = ["c.fillStyle=", "c.beginPath(),", "onkeydown=e=>", "setInterval(e=>", "a.width=", "for(i=0;i<"];
const OPERATORS = [..."+-*/%&|<>^=?:,", "+=", "-=", "&&", "||", "=="];
const LETTERS = [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/** Program-like, though not a program: each expression may be reused inside later ones. */
export function tunedText(seed: number): string {
  const random = new Random(seed);
  const names = LETTERS.slice(0, 28 + random.below(20));
  const quote = random.pick([...'"`"']);
  const earlier: string[] = [];
  const skewed = <T>(items: T[]): T => items[random.below(1 + random.below(items.length))];
  const atom = (): string => (random.below(3) ? skewed(names) : `${random.below(10 ** (1 + random.below(2)))}`);
  const fresh = (depth: number): string => {
    const kind = random.below(10);
    if (kind < 5) return expression(depth - 1) + skewed(OPERATORS) + expression(depth - 1);
    if (kind < 7) return `${skewed(CALLS)}${expression(depth - 1)})`;
    if (kind < 8) return `${skewed(names)}[${expression(depth - 1)}]`;
    return `${skewed(names)}(${expression(depth - 1)},${expression(depth - 1)})`;
  };
  const expression = (depth: number): string => {
    if (depth <= 0 || random.below(6) === 0) return atom();
    if (earlier.length > 3 && random.below(5) < 2) return skewed(earlier);
    const made = fresh(depth);
    if (made.length < 40) earlier.push(made);
    return made;
  };
  let text = "";
  for (const length = 1500 + random.below(400); text.length < length; ) {
    if (random.below(4) === 0) text += skewed(STATEMENTS);
    if (random.below(12) === 0) text += `${quote}#${random.below(4096).toString(16)}${quote}+`;
    text += `${random.pick(names)}=${expression(3)}${random.pick([...",,,,;;{}"])}`;
  }
  return text;
}

export function tunedInputs(count: number): Input[] {
  return Array.from({ length: count }, (_, index) => ({ name: `generated ${index + 1}`, text: tunedText(index + 1) }));
}
