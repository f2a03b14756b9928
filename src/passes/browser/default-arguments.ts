import { overloadsFor } from "../../analysis/browser/interfaces.js";
import { type Call, hasSpread, keyName, literalOf, type Node } from "../../syntax/ast.js";
import type { Context, Pass } from "../pass.js";

const FALSE: unknown[] = [false, 0];

/** Whether the options of a listener say only what is so anyway. Only some events are passive unless told otherwise. */
function areUsualOptions([type, , options]: readonly Node[]): boolean {
  if (options.type !== "ObjectExpression") return false;
  const mayBePassive = /^touch|wheel$/.test(String(literalOf(type)?.value ?? "wheel"));
  return options.properties.every((item) => {
    const isOff = item.type === "Property" && FALSE.includes(literalOf(item.value)?.value);
    return (
      isOff &&
      keyName(item) !== undefined &&
      keyName(item) !== "signal" &&
      !(keyName(item) === "passive" && mayBePassive)
    );
  });
}

function endsWithDefault({ flow }: Context, call: Call): boolean {
  const methods = flow.methodsOf(call);
  const given = call.arguments;
  if (!methods || given.length === 0 || hasSpread(given)) return false;
  const last = literalOf(given[given.length - 1]);
  if (methods[0].name.endsWith("EventListener") && given.length === 3)
    return last ? FALSE.includes(last.value) : areUsualOptions(given);
  const [now, after] = [given.length, given.length - 1].map((count) => overloadsFor(methods, count));
  const taking = now.filter(({ parameters }) => parameters[given.length - 1]?.conversion !== "any");
  return (
    last !== undefined &&
    taking.length > 0 &&
    taking.every((overload) => {
      const { fallback } = overload.parameters[given.length - 1] ?? {};
      const isSame = fallback === false ? FALSE.includes(last.value) : Object.is(fallback, last.value);
      return fallback !== undefined && isSame && after.includes(overload);
    })
  );
}

/** `addEventListener("keyup", f, false)` → `addEventListener("keyup", f)` */
export const defaultArguments: Pass = {
  name: "default-arguments",
  description: "Drops a last argument that the browser would supply itself",
  run(context) {
    context.rewriteEach(
      context.scopes.ofType("CallExpression"),
      ["flow"],
      (node) => endsWithDefault(context, node) && Object.assign(node, { arguments: node.arguments.slice(0, -1) }),
    );
  },
};
