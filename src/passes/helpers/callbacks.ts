import { type Fn, isFunction } from "../../syntax/ast.js";
import type { Context } from "../pass.js";
import type { MethodCall } from "./sites.js";

/** A method's callback, if it is an arrow that is written in place and the receiver is one of the program's arrays. */
export function callbackOf({ flow }: Context, node: MethodCall): Fn | undefined {
  if (node.arguments.length !== 1 || !flow.isOwnArray(node.callee.object)) return undefined;
  const [callback] = node.arguments;
  return isFunction(callback) && callback.type === "ArrowFunctionExpression" && !callback.async ? callback : undefined;
}
