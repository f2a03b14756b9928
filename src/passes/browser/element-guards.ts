import { HOST, isOnly } from "../../analysis/flow/value.js";
import { literal, sequence } from "../../syntax/make.js";
import type { Pass } from "../pass.js";

/** `c instanceof HTMLCanvasElement` → `true`, where the page's `c` is a canvas. */
export const elementGuards: Pass = {
  name: "element-guards",
  description: "Folds instanceof for an element whose tag is known",
  run(context) {
    const { scopes, flow } = context;
    for (const node of scopes.ofType("BinaryExpression")) {
      if (node.operator !== "instanceof") continue;
      const { left, right } = node;
      if (right.type !== "Identifier" || left.type === "PrivateIdentifier" || !isOnly(flow.valueOf(left), HOST))
        continue;
      if (flow.isA(left, "<Element>") && flow.isA(left, `<${right.name}>`))
        context.replace(node, sequence([left, literal(true)]));
    }
  },
};
