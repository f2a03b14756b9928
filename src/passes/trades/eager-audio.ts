import type { AnyNode, AwaitExpression, MemberExpression } from "acorn";
import { isOnlyUsed, Use } from "../../analysis/use.js";
import type { Expression, Fn } from "../../syntax/ast.js";
import { isFunctionNode, propertyOf, type Source } from "./source.js";
import type { Change, Trade } from "./trade.js";

/** The audio context that a call resumes, as text. */
function resumedBy(source: Source, call: AnyNode): string | undefined {
  if (call.type !== "CallExpression" || call.callee.type !== "MemberExpression") return undefined;
  const { tag } = source.valueOf(call.callee.object);
  const isResume = propertyOf(call.callee) === "resume" && tag === "<AudioContext>";
  return isResume ? source.textOf(call.callee.object) : undefined;
}

/** `if (audio.state === "suspended") audio.resume()` → `if (true) …`: resuming a running context does nothing. */
function withoutTests(source: Source): Change[] {
  return source.ofType("IfStatement").flatMap(({ test, consequent, alternate }) => {
    const [only, more] = consequent.type === "BlockStatement" ? consequent.body : [consequent];
    if (alternate || more || only?.type !== "ExpressionStatement") return [];
    const { expression } = only;
    const context = resumedBy(source, expression.type === "AwaitExpression" ? expression.argument : expression);
    const tested = /^(.*)\.state\s*(?:===?\s*["']suspended["']|!==?\s*["']running["'])$/.exec(source.textOf(test))?.[1];
    return context !== undefined && context === tested ? [source.rewrite(test, "true")] : [];
  });
}

/** Drops each `await` of `resume()`, and then the `async` of the functions that waited for nothing else. */
function withoutWaiting(source: Source): Change {
  const { flow } = source.analysis;
  const awaits = source.ofType("AwaitExpression");
  const dropped = new Set(awaits.filter((node) => source.isStatement(node) && resumedBy(source, node.argument)));
  const edits: Change = [];
  const done = new Set<AnyNode>();
  for (const node of dropped) {
    edits.push(...source.rewrite(node, "void (", node.argument, ")"));
    const fn = source.ownerOf(node);
    const twin = fn && (source.twinOf(fn) as Fn | undefined);
    if (!isFunctionNode(fn) || !twin || fn.generator || done.has(fn)) continue;
    const waits = [...awaits, ...source.ofType("ForOfStatement").filter((loop) => loop.await)];
    if (waits.some((other) => source.ownerOf(other) === fn && !dropped.has(other as AwaitExpression))) continue;
    const returns = source.ofType("ReturnStatement").some((exit) => exit.argument && source.ownerOf(exit) === fn);
    const isFollowed = isOnlyUsed(source.useOf(fn), Use.callee | Use.callback | Use.handler);
    const calls = flow.callersOf(twin).map((call) => source.originalOf(call));
    const outers = calls.map((call) => (source.isStatement(call) ? call : source.parentOf(call)));
    const isUnused = outers.every((outer) => source.isStatement(outer) && /^(?:Await|Call)/.test(outer?.type ?? ""));
    const parent = source.parentOf(fn) as AnyNode;
    const head = parent.type === "MethodDefinition" || (parent.type === "Property" && parent.method) ? parent : fn;
    if (returns || fn.expression || !isFollowed || !isUnused || !source.textOf(head).startsWith("async ")) continue;
    done.add(fn);
    edits.push({ start: head.start, end: head.start + "async ".length, text: "" });
    // A set's iterator goes on to what is added meanwhile.
    for (const outer of outers) {
      const call = outer?.type === "AwaitExpression" ? source.twinOf(outer.argument) : undefined;
      if (call && flow.targetOf(call) === twin) dropped.add(outer as AwaitExpression);
    }
  }
  return edits;
}

/** Whether an expression is a context's `currentTime`, read in this same call. */
function isNow(source: Source, node: AnyNode): boolean {
  const twin = source.twinOf(node);
  const read = twin && source.originalOf(source.analysis.scopes.resolve(twin as Expression));
  if (read?.type !== "MemberExpression" || propertyOf(read) !== "currentTime" || !source.isPure(read.object))
    return false;
  return source.valueOf(read.object).tag === "<AudioContext>" && source.ownerOf(read) === source.ownerOf(node);
}

/** `start(now)` → `start()`, and `gain.setValueAtTime(.2, now)` → `gain.value = .2`. */
function withoutNow(source: Source): Change[] {
  const nameOf = (call: { callee: MemberExpression }): string | undefined => propertyOf(call.callee.object);
  // In Firefox, a ramp does not start from a value that was simply stored.
  const automated = source
    .methodCalls("linearRampToValueAtTime", "exponentialRampToValueAtTime", "setTargetAtTime")
    .map(nameOf);
  return source.methodCalls("start", "setValueAtTime").flatMap((call) => {
    const [first, second, more] = call.arguments;
    const isHost = /^<(?:Audio|Oscillator)/.test(source.valueOf(call.callee.object).tag ?? "");
    if (!isHost || more || !source.isStatement(call) || !first || !isNow(source, second ?? first)) return [];
    if (propertyOf(call.callee) === "start") return second ? [] : [source.rewrite(call, call.callee, "()")];
    const isSteady = second && nameOf(call) && !automated.includes(nameOf(call)) && !automated.includes(undefined);
    return isSteady ? [source.rewrite(call, "void (", call.callee.object, ".value = (", first, "))")] : [];
  });
}

/** Resumes an audio context without asking whether it sleeps, and without waiting for it to wake. */
export const eagerAudio: Trade = {
  name: "eager-audio",
  hint: /\.resume\(|\.currentTime\b/,
  find: (source) => [...withoutTests(source), withoutWaiting(source), ...withoutNow(source)],
};
