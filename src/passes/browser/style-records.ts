import { elementsOf } from "../../analysis/elements.js";
import { type Expression, isMethodCall, keyName, type Member } from "../../syntax/ast.js";
import { assign } from "../../syntax/make.js";
import { assignedRecords } from "../helpers/assigned-records.js";
import { declarationsOf } from "../helpers/declarations.js";
import { makerOf } from "../helpers/new-objects.js";
import { ReadBacks } from "../helpers/read-backs.js";
import { hasMember } from "../helpers/sites.js";
import type { Pass } from "../pass.js";

/**
 * `(style) => { …; Object.assign(e.style, style) }` with `{ top: "0", fontSize: "9px" }` → `e.style = style` with
 * `"top:0;font-size:9px"`. The element is new, so there is no style to lose.
 */
export const styleRecords: Pass = {
  name: "style-records",
  description: "Gives a helper that styles a new element its styles as text, in place of records",
  run(context) {
    if (!hasMember(context, "assign") || !hasMember(context, "style")) return;
    const { scopes, environment } = context;
    const found = assignedRecords(context).filter(
      ({ isStyle, call, target }) =>
        isStyle && context.isStep(call) && isMethodCall(makerOf(context, target as Member, /style/i), "createElement"),
    );
    if (found.length === 0 || elementsOf(scopes, environment.elements).spells("customElements")) return;
    if (new ReadBacks(context).ofAttribute("style")) return;
    for (const { call, target, source, records } of found) {
      const texts = records.map(({ properties }) =>
        declarationsOf(
          context,
          properties.map((field) => [keyName(field) as string, field.value]),
        ),
      );
      if (texts.includes(undefined) || !context.decide("styles as text", true)) continue;
      // A missing argument becomes "undefined", which declares nothing.
      context.replace(call, assign(target, source as Expression));
      for (const [index, record] of records.entries()) {
        const parent = scopes.parentOf(record);
        const isIdle = parent?.type === "AssignmentPattern" && record.properties.length === 0;
        context.replace(isIdle ? parent : record, isIdle ? parent.left : (texts[index] as Expression));
      }
      return;
    }
  },
};
