import { keyName } from "../../syntax/ast.js";
import { WEBGL } from "../../syntax/flow/host.js";
import { webglConstant } from "../../syntax/flow/host-members.js";
import { literal } from "../../syntax/make.js";
import { isOnlyUsed, Use } from "../../syntax/uses.js";
import type { Pass } from "../pass.js";

/** `gl.ARRAY_BUFFER` → `34962`. A constant that is tested stays, since that may ask whether the context has it. */
export const webglConstants: Pass = {
  name: "webgl-constants",
  description: "Replaces WebGL's named constants with their numbers",
  run(context) {
    const { scopes, flow, effects, uses } = context;
    for (const node of scopes.nodes) {
      if (node.type !== "MemberExpression" || flow.valueOf(node.object).tag !== WEBGL) continue;
      const value = webglConstant(keyName(node) ?? "");
      if (value === undefined || scopes.isTarget(node) || scopes.isInChain(node)) continue;
      if (effects.isPure(node) && isOnlyUsed(uses.of(node), Use.number | Use.equality))
        context.replace(node, literal(value));
    }
  },
};
