import { constantOf, truthOf } from "../../analysis/flow/value.js";
import { keyName, numberOf } from "../../syntax/ast.js";
import { literal } from "../../syntax/make.js";
import { methodCalls } from "../helpers/sites.js";
import type { Pass } from "../pass.js";

const TURN = 2 * Math.PI;

/** `arc(x, y, r, 0, 2 * Math.PI)` → `arc(x, y, r, 0, 7)`: a clockwise arc stops where it began, however far it is sent. */
export const fullCircles: Pass = {
  name: "full-circles",
  description: "Ends a full circle at the next whole angle",
  run(context) {
    for (const node of methodCalls(context, "arc", "ellipse")) {
      const { flow, effects } = context;
      if (!flow.methodsOf(node)) continue;
      const [start, end, isAnticlockwise] = node.arguments.slice(keyName(node.callee) === "arc" ? 3 : 5);
      if (!end || (isAnticlockwise && truthOf(flow.valueOf(isAnticlockwise)) !== false)) continue;
      const [from, to] = [start, end].map((angle) => constantOf(flow.valueOf(angle))?.value);
      if (typeof from !== "number" || typeof to !== "number" || !(to - from >= TURN && to < 1e3)) continue;
      if (!Number.isInteger(numberOf(end)) && effects.isPure(end)) context.replace(end, literal(Math.ceil(to)));
    }
  },
};
