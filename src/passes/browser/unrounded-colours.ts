import { isOnly, NUMERIC } from "../../analysis/flow/value.js";
import { Use } from "../../analysis/uses.js";
import { type Expression, staticCallArguments, stringOf } from "../../syntax/ast.js";
import { partsOf, reachesOnly } from "../helpers/texts.js";
import type { Pass } from "../pass.js";

/** `"rgb(" + Math.round(red) + …` → `"rgb(" + red + …`: the parser rounds each channel to the nearest byte itself. */
export const unroundedColours: Pass = {
  name: "unrounded-colours",
  description: "Leaves the rounding of red, green and blue to the browser",
  run(context) {
    const { scopes, flow, uses } = context;
    const changes: [Expression, Expression][] = [];
    for (const node of scopes.ofType("BinaryExpression")) {
      if (!reachesOnly(uses.of(node), Use.colour | Use.inStyle | Use.inGradient)) continue;
      const parts = partsOf(node);
      if (!/^rgba?\($/.test(stringOf(parts[0]) ?? "")) continue;
      for (const index of [1, 3, 5]) {
        const isWhole = !parts[index + 1] || /^[,)]/.test(stringOf(parts[index + 1]) ?? "");
        if (!parts[index] || !isOnly(flow.valueOf(parts[index]), NUMERIC) || !isWhole) break;
        const [channel, more] = staticCallArguments(parts[index], "Math", "round") ?? [];
        if (channel && !more && isOnly(flow.valueOf(channel), NUMERIC)) changes.push([parts[index], channel]);
        if (stringOf(parts[index + 1]) !== ",") break;
      }
    }
    if (changes.length === 0 || !context.assumes("unrounded-colours")) return;
    for (const [rounded, channel] of changes) context.replace(rounded, channel);
  },
};
