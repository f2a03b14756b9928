import { expression } from "./expressions.js";
import { lambda, pausingTail } from "./functions.js";
import type { Scope } from "./scope.js";
import { block, braces, statements } from "./statements.js";
import { callbackOf, NUMBER, type Type, VOID } from "./types.js";

function callback(scope: Scope, parameters: Type[]): string {
  return lambda(scope, { parameters, required: parameters.length, returns: VOID }, 2);
}

export function timer(scope: Scope): string {
  return scope.choose([
    [3, () => `setTimeout(${callback(scope, [])}, ${scope.word("0 10 50")});`],
    [2, () => `requestAnimationFrame(${callback(scope, scope.chance(0.5) ? [NUMBER] : [])});`],
    [scope.on("async"), () => `Promise.resolve(${expression(scope, NUMBER)}).then(${callback(scope, [NUMBER])});`],
  ]);
}

/** A game's main loop, for a few frames. */
export function frameLoop(scope: Scope): string {
  const [frames, name] = [scope.freshName(), scope.freshName()];
  const schedule = scope.random.pick([`requestAnimationFrame(${name});`, `setTimeout(${name}, 20);`]);
  const body = [`if (++${frames} < 3) ${schedule}`, ...statements(scope.functionBody({ returns: VOID }), 2, 4)];
  const start = scope.chance(0.5) ? schedule : `${name}();`;
  return [`let ${frames}: number = 0;`, `function ${name}(): void ${braces(body)}`, start].join("\n");
}

/** An async function, started more than once so that its runs interleave. */
export function asyncFunction(scope: Scope): string {
  const name = scope.freshName();
  const tail = pausingTail(scope, { canAwait: true, returns: VOID }, "Promise<void>", "await");
  const start = (): string =>
    `${name}(${expression(scope, NUMBER, 1)})${scope.chance(0.3) ? `.then(${callback(scope, [])})` : ""};`;
  const code = [`async function ${name}${tail}`, ...scope.several(1, 2, start)].join("\n");
  scope.declare({ name, type: { ...callbackOf([NUMBER], VOID), text: "async" } });
  return code;
}

export function generatorFunction(scope: Scope): string {
  const name = scope.freshName();
  const tail = pausingTail(scope, { canYield: true, returns: VOID }, "Generator<number, void>", "yield");
  const start = (): string => `${name}(${expression(scope, NUMBER, 1)})`;
  const consume = (): string => {
    const source = start();
    const head = scope.block({ canBreak: true, canContinue: true });
    const item = head.unshadowedName();
    head.declare({ name: item, type: NUMBER });
    return `for (const ${item} of ${source}) ${block(head)}`;
  };
  const step = (): string => {
    const iterator = scope.freshName();
    const code = `const ${iterator} = ${start()};\nconsole.log(${iterator}.next().value);`;
    return `${code}\nconsole.log(...${start()}, ${iterator}.next().${scope.word("value done")});`;
  };
  return `function* ${name}${tail}\n${scope.chance(0.5) ? consume() : step()}`;
}
