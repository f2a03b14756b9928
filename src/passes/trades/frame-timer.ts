import type { AnyNode, CallExpression, MemberExpression } from "acorn";
import { NULLISH } from "../../analysis/flow/value.js";
import { isFunctionNode, propertyOf, type Source } from "./source.js";
import type { Change, Trade } from "./trade.js";

type Loop = Extract<AnyNode, { params: unknown }>;

const MILLISECONDS = 16;

/** The function that a frame's callback comes down to: `f`, `this.f.bind(this)` or `(time) => this.f(time)`. */
function calledBy(source: Source, callback: AnyNode): { name: AnyNode; passesTime: boolean } | undefined {
  if (callback.type === "Identifier" || propertyOf(callback)) return { name: callback, passesTime: true };
  if (callback.type === "CallExpression") {
    const name = propertyOf(callback.callee) === "bind" ? (callback.callee as MemberExpression).object : undefined;
    const owner = name?.type === "MemberExpression" ? source.textOf(name.object) : undefined;
    const isBound = callback.arguments.length === 1 && source.textOf(callback.arguments[0]) === owner;
    return name && isBound ? { name, passesTime: true } : undefined;
  }
  if (callback.type !== "ArrowFunctionExpression" || callback.async) return undefined;
  const [only, more] = callback.body.type === "BlockStatement" ? callback.body.body : [callback.body];
  const call = only?.type === "ExpressionStatement" ? only.expression : only;
  if (more || call?.type !== "CallExpression") return undefined;
  const [taken, given] = [callback.params, call.arguments].map((list) =>
    list.map((node) => source.textOf(node)).join(),
  );
  return taken === given ? { name: call.callee, passesTime: given !== "" } : undefined;
}

/** The statement of a function's own body that an expression is, if every call of the function gets that far. */
function isAlwaysRun(source: Source, node: AnyNode, fn: Loop): boolean {
  const statement = source.parentOf(node);
  if (statement?.type !== "ExpressionStatement" || source.parentOf(statement) !== fn.body) return false;
  return !source
    .ofType("ReturnStatement", "ThrowStatement")
    .some((exit) => exit.start < node.start && source.ownerOf(exit) === fn);
}

/** Whether a name is the one that a function expression gives itself. */
function isNamedAfter(source: Source, name: AnyNode, fn: Loop): boolean {
  const variable = source.analysis.scopes.variableOf(source.twinOf(name));
  return variable?.kind === "self" && variable.declaration === source.twinOf(fn);
}

/** Every use of a function by this name, or undefined if the name may mean another function too. */
function usesOf(source: Source, name: AnyNode, fn: Loop): AnyNode[] | undefined {
  const mentions = source.mentionsOf(name);
  const holder = source.parentOf(fn) as AnyNode;
  if (!mentions) return undefined;
  if (name.type === "Identifier") {
    const own =
      fn.id ?? (holder.type === "VariableDeclarator" ? holder.id : "left" in holder ? holder.left : undefined);
    const others = mentions.filter((node) => node !== own);
    const isOwn =
      others.length < mentions.length || (fn.type === "FunctionExpression" && isNamedAfter(source, name, fn));
    if (!isOwn || others.some((node) => source.isStored(node))) return undefined;
    return fn.type === "FunctionExpression" && fn.id ? [...others, fn] : others;
  }
  const key = propertyOf(name);
  const definitions = source
    .ofType("MethodDefinition", "PropertyDefinition", "Property")
    .filter((node) => "name" in node.key && node.key.name === key);
  const isOwn = (node: AnyNode): boolean => source.valueOf((node as MemberExpression).object).sites.length > 0;
  if (definitions.length !== 1 || definitions[0] !== holder || !mentions.every(isOwn)) return undefined;
  if ((name as MemberExpression).object.type !== "ThisExpression") return undefined;
  if (source.ofType("Literal").some(({ value }) => value === key)) return undefined;
  const binding = `this.${key} = this.${key}.bind(this)`;
  const bindings = source.ofType("AssignmentExpression").filter((node) => source.textOf(node) === binding);
  return mentions.filter((node) => !bindings.some(({ start, end }) => start <= node.start && node.end <= end));
}

/** `time - last`, where the frame goes on to `last = time`, becomes a constant. Says too whether the time is still needed. */
function fixedSteps(source: Source, fn: Loop): { edits: Change; needsTime: boolean } {
  const [time] = fn.params;
  const reads = time && source.mentionsOf(time.type === "AssignmentPattern" ? time.left : time);
  if (!reads) return { edits: [], needsTime: time !== undefined || /\barguments\b/.test(source.textOf(fn)) };
  const uses = reads.filter(({ start }) => start >= fn.body.start).map((node) => source.parentOf(node) as AnyNode);
  const unfixed = { edits: [], needsTime: uses.length > 0 };
  const store = uses
    .filter((node) => node.type === "AssignmentExpression")
    .find((node) => node.operator === "=" && isAlwaysRun(source, node, fn));
  if (!store || !reads.includes(store.right)) return unfixed;
  // Sound goes by the real clock, and would drift apart from the picture.
  if (/\bcurrentTime\b/.test(source.code)) return unfixed;
  const last = source.mentionsOf(store.left);
  const difference = `${source.textOf(store.right)}-${source.textOf(store.left)}`;
  const steps = uses.filter(
    (node) =>
      source.textOf(node).replaceAll(" ", "") === difference && node.end < store.start && source.ownerOf(node) === fn,
  );
  const others = last?.filter((node) => !source.isStored(node) && !steps.includes(source.parentOf(node) as AnyNode));
  return {
    edits: steps.flatMap((step) => source.rewrite(step, `(${MILLISECONDS})`)),
    needsTime: others?.length !== 0 || uses.length > steps.length + 1,
  };
}

/** Whether nothing follows a statement but functions and listeners, none of which can need its first frame. */
function isLast(source: Source, statement: AnyNode): boolean {
  const block = source.parentOf(statement);
  if (block?.type !== "Program" && block?.type !== "BlockStatement") return false;
  const isIdle = (node: AnyNode): boolean =>
    /^(?:FunctionDeclaration|EmptyStatement)$/.test(node.type) ||
    /^(?:[\w$]+\.)*(?:addEventListener\(|on[a-z]+\s*=)/.test(source.textOf(node));
  return block.body.every((node) => node.start <= statement.start || isIdle(node));
}

/** Turns one place that starts a loop into a timer. Undefined if it is any other use of the function. */
function startTimer(source: Source, use: AnyNode, requests: CallExpression[], needsTime: boolean): Change | undefined {
  const request = requests.find(({ arguments: [first] }) => first === use || calledBy(source, first)?.name === use);
  const start = request ?? source.parentOf(use);
  const statement = source.parentOf(start);
  if (start?.type !== "CallExpression" || statement?.type !== "ExpressionStatement") return undefined;
  const isClock = (node: AnyNode): boolean => source.textOf(node) === "performance.now()";
  const isPlain = start.callee === use && start.arguments.every((node) => source.isPure(node) || isClock(node));
  if (!request && !isPlain) return undefined;

  // A count of frames is shorter than the clock, but cannot be compared with it.
  const counts = needsTime && !/\b(?:performance|timeStamp|currentTime|timeline)\b/.test(source.code);
  const time = counts ? `$time += ${MILLISECONDS}` : needsTime ? "performance.now()" : "";
  const isMethod = use.type === "MemberExpression";
  const callee = isMethod ? `$loop${source.code.slice(use.object.end, use.end).replace(/^[\s)]+/, "")}` : "$loop";
  const given = start.arguments.map((node) => source.textOf(node)).join(", ");
  const first = request || isLast(source, statement) ? "" : `${callee}(${given}); `;
  const timer = `${first}setInterval(() => { ${callee}(${time}); }, ${MILLISECONDS});`;
  if (!isMethod && !first && !time) return source.rewrite(start, "setInterval(", use, `, ${MILLISECONDS})`);
  const head = `void (($loop${counts ? ", $time" : ""}) => { ${timer} })(`;
  return source.rewrite(start, head, isMethod ? use.object : use, counts ? ", 0)" : ")");
}

/** A loop that asks for its next frame on every path gets one endless timer at each start, as it had one endless loop. */
function endlessLoop(source: Source, again: CallExpression, requests: CallExpression[]): Change {
  const fn = source.ownerOf(again);
  const called = calledBy(source, again.arguments[0]);
  if (!called || !isFunctionNode(fn) || fn.async || fn.generator || !isAlwaysRun(source, again, fn)) return [];
  if (fn.params.length > (called.passesTime ? 1 : 0)) return [];
  const uses = usesOf(source, called.name, fn)?.filter((use) => use !== called.name);
  if (!uses?.length || uses.some(({ start }) => fn.start < start && start < fn.end)) return [];
  const { edits, needsTime } = fixedSteps(source, fn);
  const starts = uses.map((use) => startTimer(source, use, requests, needsTime));
  return starts.every((start) => start !== undefined)
    ? [...source.rewrite(again, "void 0"), ...edits, ...starts.flat()]
    : [];
}

/** Turns every request into a timeout, and every cancelling with it, if no frame needs to be told the time. */
function timeouts(source: Source, requests: CallExpression[]): Change {
  const cancels = source
    .ofType("CallExpression")
    .filter(({ callee }) => source.isGlobal(callee, "cancelAnimationFrame"));
  // A request may be there to let a transition start, which needs a real frame.
  if (/transition/i.test(source.code) || !source.isFree("setTimeout") || !source.isFree("clearTimeout")) return [];
  if (source.code.match(/AnimationFrame\b/g)?.length !== requests.length + cancels.length) return [];
  const values = requests.map(({ arguments: [callback] }) => source.valueOf(callback));
  if (values.some(({ kinds, sites }) => kinds & ~NULLISH || sites.length === 0)) return [];
  const steps = [...new Set(values.flatMap(({ sites }) => sites))].map(({ node }) => {
    const fn = source.originalOf(node);
    return isFunctionNode(fn) && fn.params.length < 2 ? fixedSteps(source, fn) : { edits: [], needsTime: true };
  });
  if (steps.some(({ needsTime }) => needsTime)) return [];
  return [
    ...requests.flatMap((call) => source.rewrite(call, "setTimeout(", call.arguments[0], `, ${MILLISECONDS})`)),
    ...cancels.flatMap(({ callee }) => source.rewrite(callee, "clearTimeout")),
    ...steps.flatMap(({ edits }) => edits),
  ];
}

/**
 * `function f() { …; requestAnimationFrame(f) } f()` → `function f() { … } setInterval(f, 16)`. A loop that can stop
 * asks for each frame with `setTimeout(f, 16)` instead.
 */
export const frameTimer: Trade = {
  name: "frame-timer",
  hint: /\brequestAnimationFrame\b/,
  find(source, { html }) {
    if (!source.isFree("setInterval") || !source.isFree("performance") || /\$(?:loop|time)\b/.test(source.code))
      return [];
    const requests = source
      .ofType("CallExpression")
      .filter(({ callee, arguments: given }) => source.isGlobal(callee, "requestAnimationFrame") && given.length === 1);
    const loops = requests.map((again) => endlessLoop(source, again, requests)).filter((change) => change.length > 0);
    return loops.length > 0 || /transition|<link/i.test(html) ? loops : [timeouts(source, requests)];
  },
};
