import { keyName, type Node } from "../../syntax/ast.js";
import { literal } from "../../syntax/make.js";
import { CANVAS, canvasOf, fixedSizeOf, SIDES, type Side, seesAllResizing } from "../helpers/canvas-sizes.js";
import { membersNamed } from "../helpers/sites.js";
import type { Pass } from "../pass.js";

/** `c.width = 480; f(c.width / 2)` → `c.width = 480; f(480 / 2)`. The size may also come from the markup or a shim. */
export const canvasSizes: Pass = {
  name: "canvas-sizes",
  description: "Folds the width and height of a canvas whose size never changes",
  run(context) {
    const { scopes } = context;
    const isRead = (node: Node): boolean => !scopes.isTarget(node) && !scopes.isInChain(node);
    const reads = membersNamed(context, ...SIDES).filter(
      (node) => isRead(node) && context.flow.isA(node.object, CANVAS),
    );
    if (reads.length === 0 || !seesAllResizing(context)) return;
    const folds = reads.flatMap((node) => {
      const canvas = context.effects.isPure(node) ? canvasOf(context, node.object) : undefined;
      const { store, pixels } = (canvas && fixedSizeOf(context, canvas, keyName(node) as Side)) ?? {};
      const isEarly =
        store && scopes.ownerOf(node) === scopes.script && scopes.nodes.indexOf(node) < scopes.nodes.indexOf(store);
      return pixels === undefined || isEarly ? [] : { node, pixels };
    });
    for (const { node, pixels } of folds) context.replace(node, literal(pixels));
  },
};
