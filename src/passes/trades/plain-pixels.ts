import type { AnyNode } from "acorn";
import type { Expression } from "../../syntax/ast.js";
import type { Source } from "./source.js";
import type { Trade } from "./trade.js";

/** Whether an expression is the ratio, or a name for it, with or without `|| 1`. */
export function isRatio(source: Source, node: AnyNode): boolean {
  const twin = source.twinOf(node);
  const held = (twin && source.originalOf(source.analysis.scopes.resolve(twin as Expression))) ?? node;
  return source.isGlobal(
    held.type === "LogicalExpression" && held.operator !== "&&" ? held.left : held,
    "devicePixelRatio",
  );
}

/** `devicePixelRatio` → `1`, and `scale(ratio, ratio)` goes. The program then runs as it does on a screen with large pixels. */
export const plainPixels: Trade = {
  name: "plain-pixels",
  hint: /\bdevicePixelRatio\b/,
  find(source) {
    const mentions = source
      .ofType("Identifier", "MemberExpression")
      .filter((node) => source.isGlobal(node, "devicePixelRatio"));
    // Every mention must go, and none may be set or stand beside another measure of the screen's own pixels.
    const isWhole = source.code.match(/\bdevicePixel/g)?.length === mentions.length;
    const edits = mentions.map((node) => (source.isStored(node) ? [] : source.rewrite(node, "(1)")));
    if (!isWhole || edits.some((edit) => edit.length === 0)) return [];
    const scalings = source.methodCalls("scale").filter((call) => {
      const isIdle =
        call.arguments.length === 2 && call.arguments.every((it) => it.type === "Identifier" && isRatio(source, it));
      const twin = source.twinOf(call);
      return isIdle && source.isStatement(call) && twin && source.analysis.flow.methodsOf(twin);
    });
    return [[...edits.flat(), ...scalings.flatMap((call) => source.rewrite(call, "void (", call.callee.object, ")"))]];
  },
};
