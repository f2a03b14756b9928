import { type Call, keyName, literalOf, type Node, type Primitive } from "../../syntax/ast.js";
import { CONTEXT_2D } from "../../syntax/flow/host.js";
import { isHostMember } from "../../syntax/host-uses.js";
import type { Context, Pass } from "../pass.js";

interface Default {
  /** The tag of the receiver, where other objects have a method of the same name. */
  on?: string;
  index: number;
  values: readonly Primitive[];
}

const FALSE = [false, 0];
const DEFAULTS: ReadonlyMap<string, Default> = new Map([
  ["arc", { index: 5, values: FALSE }],
  ["ellipse", { index: 7, values: FALSE }],
  ["fill", { on: CONTEXT_2D, index: 0, values: ["nonzero"] }],
  ["clip", { on: CONTEXT_2D, index: 0, values: ["nonzero"] }],
  ["addEventListener", { index: 2, values: FALSE }],
  ["removeEventListener", { index: 2, values: FALSE }],
  ["cloneNode", { index: 0, values: FALSE }],
  ["insertRow", { index: 0, values: [-1] }],
  ["insertCell", { index: 0, values: [-1] }],
  ["setTimeout", { on: "window", index: 1, values: [0] }],
]);

/** Whether the options of a listener say only what is so anyway. Only some events are passive unless told otherwise. */
function areUsualOptions([type, , options]: readonly Node[]): boolean {
  if (options.type !== "ObjectExpression") return false;
  const mayBePassive = /^touch|wheel$/.test(String(literalOf(type)?.value ?? "wheel"));
  return options.properties.every((item) => {
    const isOff = item.type === "Property" && FALSE.includes(literalOf(item.value)?.value as number);
    return (
      isOff &&
      keyName(item) !== undefined &&
      keyName(item) !== "signal" &&
      !(keyName(item) === "passive" && mayBePassive)
    );
  });
}

function endsWithDefault({ flow, scopes }: Context, { callee, arguments: given }: Call): boolean {
  const isGlobal = callee.type === "Identifier" && !scopes.variableOf(callee);
  const name = isGlobal ? callee.name : keyName(callee);
  const known = DEFAULTS.get(name ?? "");
  if (!known || given.length !== known.index + 1 || given.some(({ type }) => type === "SpreadElement")) return false;
  if (!isGlobal && !isHostMember(flow, callee)) return false;
  const tag = callee.type === "MemberExpression" ? flow.valueOf(callee.object).tag : "window";
  if ((known.on ?? tag) !== tag) return false;
  const last = literalOf(given[known.index]);
  return last ? known.values.includes(last.value) : name === "addEventListener" && areUsualOptions(given);
}

/** `addEventListener("keyup", f, false)` → `addEventListener("keyup", f)` */
export const defaultArguments: Pass = {
  name: "default-arguments",
  description: "Drops a last argument that the browser would supply itself",
  run(context) {
    context.prepare("flow");
    for (const node of context.scopes.nodes) {
      if (node.type !== "CallExpression" || !endsWithDefault(context, node)) continue;
      node.arguments.pop();
      context.edited(node);
    }
  },
};
