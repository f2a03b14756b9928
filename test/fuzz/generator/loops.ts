import { anyArrayType } from "./collections.js";
import { expression, pathOf } from "./expressions.js";
import { lambda } from "./functions.js";
import { condition } from "./primitives.js";
import { pattern } from "./records.js";
import type { Scope } from "./scope.js";
import { braces, statements } from "./statements.js";
import { MAP, NUMBER, STRING } from "./types.js";

/** Writes a loop's body: its own statements, after those that the loop supplies. */
type Body = (...first: string[]) => string;

export function loop(scope: Scope, capturesInto?: string): string {
  const label = scope.sometimes("labels") ? `loop${scope.nesting}` : undefined;
  const labels = [...(scope.abilities.labels ?? []), ...(label ? [label] : [])];
  const head = scope.block();
  const body: Body = (...first) => {
    const inner = head.block({ canBreak: true, canContinue: true, labels });
    const lines = [...first, ...statements(inner, 1, 2)];
    if (capturesInto) {
      lines.push(`${capturesInto}.push(${lambda(inner, { parameters: [], required: 0, returns: NUMBER }, 1)});`);
    }
    return braces(lines);
  };
  const prefix = label ? `${label}: ` : "";
  return scope.choose([
    [5, () => prefix + countingLoop(head, body)],
    [2, () => conditionalLoop(scope, head, prefix, body)],
    [scope.on("arrays", 4), () => prefix + forOfLoop(head, body)],
    [scope.on("arrays"), () => indexLoop(head, prefix, body)],
    [1, () => mapLoop(head, prefix, body)],
  ]);
}

/** Closures made in a loop and called after it. */
export function capturingLoop(scope: Scope): string {
  const list = scope.freshName();
  const calls = `console.log(${list}.map((run) => run()));`;
  return [`const ${list}: (() => number)[] = [];`, loop(scope, list), calls].join("\n");
}

/** Only the loop itself may write its counter. */
function counter(head: Scope): string {
  const name = head.freshName();
  head.declare({ name, type: NUMBER });
  return name;
}

function countingLoop(head: Scope, body: Body): string {
  const limit = head.choose([
    [6, () => `${head.between(0, 4)}`],
    [2, () => `(${expression(head, NUMBER, 1)} & 3)`],
    [head.on("floats"), () => head.word("2.5 0.5")],
    [1, () => `(${expression(head, NUMBER, 0)} % 4)`],
  ]);
  const i = counter(head);
  const isUp = head.chance(0.6);
  const sign = isUp ? "+" : "-";
  const step = head.random.pick([`${i}${sign}${sign}`, `${i}${sign}${sign}`, `${sign}${sign}${i}`, `${i} ${sign}= 2`]);
  const skip = head.chance(0.15) ? [`if (${condition(head, 1)}) ${i}${sign}${sign};`] : [];
  if (skip.length > 0) head.pin();
  const range = isUp
    ? `${head.word("0 0 0 1 -1")}; ${i} ${head.word("< < <=")} ${limit}`
    : `${limit}; ${i} ${head.word("> >=")} ${head.word("0 0 1")}`;
  return `for (let ${i}: number = ${range}; ${step}) ${body(...skip)}`;
}

/** `while` and `do` loops, whose counter outlives them. */
function conditionalLoop(scope: Scope, head: Scope, prefix: string, body: Body): string {
  const i = head.unshadowedName();
  scope.reserve(i);
  head.declare({ name: i, type: NUMBER });
  const also = (): string => (head.chance(0.3) ? ` && ${condition(head, 1)}` : "");
  const code = head.choose([
    [2, () => `while (${i} > 0${also()}) ${body(`${i}--;`)}`],
    [1, () => `while (${i}-- > 0${also()}) ${body()}`],
    [2, () => `do ${body()} while (--${i} > 0${also()});`],
    [1, () => `${head.word("while(true) for(;;)")} ${body(`if (${i}-- <= 0) break;`)}`],
  ]);
  scope.declare({ name: i, type: NUMBER });
  return `let ${i}: number = ${scope.between(0, 4)};\n${prefix}${code}`;
}

function forOfLoop(head: Scope, body: Body): string {
  const type = anyArrayType(head);
  const element = type.element ?? NUMBER;
  const array = expression(head, type, head.between(0, 1));
  const unpacked = head.sometimes("destructuring") && pattern(head, element, false);
  if (unpacked) return `for (const ${unpacked} of ${array}) ${body()}`;
  const name = head.freshName();
  const mutable = head.chance(0.2);
  head.declare({ name, type: element, mutable });
  const keyword = mutable ? "let" : "const";
  if (head.chance(0.15)) return `for (${keyword} [${counter(head)}, ${name}] of ${array}.entries()) ${body()}`;
  return `for (${keyword} ${name} of ${array}) ${body()}`;
}

function indexLoop(head: Scope, prefix: string, body: Body): string | undefined {
  const type = anyArrayType(head);
  const found = head.find((path) => path.type.text === type.text);
  if (!found) return undefined;
  const array = found.name;
  const i = counter(head);
  const item = head.unshadowedName();
  const element = type.element ?? NUMBER;
  head.declare({ name: item, type: element });
  head.pin();
  // The body may replace the array with a longer one, or shorten it under a falling index.
  const isUp = head.chance(0.6);
  const bound = found.mutable || array.includes(".") ? ` && ${i} < 6` : "";
  const range = isUp ? `0; ${i} < ${array}.length${bound}; ${i}++` : `${array}.length - 1; ${i} >= 0; ${i}--`;
  const guard = isUp || element === NUMBER ? [] : [`if (${i} >= ${array}.length) continue;`];
  const read = `const ${item}: ${element.text} = ${array}[${i}];`;
  return `${prefix}for (let ${i}: number = ${range}) ${body(...guard, read)}`;
}

/** Visits a copy, since a Map that gains and loses keys can be visited for ever. */
function mapLoop(head: Scope, prefix: string, body: Body): string | undefined {
  const map = pathOf(head, MAP);
  if (!map) return undefined;
  const key = head.freshName();
  head.declare({ name: key, type: STRING });
  return `${prefix}for (const [${key}, ${counter(head)}] of [...${map}]) ${body()}`;
}
