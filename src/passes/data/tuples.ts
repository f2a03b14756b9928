import { isOnly, PRIMITIVE } from "../../analysis/flow/value.js";
import { findFamilies } from "../../analysis/properties.js";
import type { RecordLiteral } from "../../analysis/records.js";
import { type Expression, keyName, type Node, stemOf } from "../../syntax/ast.js";
import { array, literal } from "../../syntax/make.js";
import { canOrderFields, plainLiteralsOf } from "../helpers/record-families.js";
import { nodesOf } from "../helpers/sites.js";
import type { Pass } from "../pass.js";

/** `[{note: 79, wave: "sine"}, …]` and `voice.note` → `[[79, "sine"], …]` and `voice[0]`, where literals outnumber reads. */
export const tuples: Pass = {
  name: "tuples",
  description: "Turns records into arrays where their literals outnumber their reads",
  run(context) {
    const { flow } = context;
    context.prepare("effects");
    // A record that had become an array would be spread by these.
    if (
      nodesOf(context, "MemberExpression", "Property").some((node) =>
        /^(?:concat|flat|flatMap)$/.test(keyName(node) ?? ""),
      )
    )
      return;
    for (const { own, fixed } of findFamilies(flow)) {
      const mentions = [...own.values()].flat();
      const literals = fixed.size === 0 ? plainLiteralsOf(context, mentions) : undefined;
      const accesses = mentions.filter((node) => node.type === "MemberExpression");
      // A name costs two bytes in a literal, and an index one more than a name where it is read.
      const saving = 2 * (mentions.length - accesses.length) - accesses.length;
      if (!literals || literals.length < 3 || saving < 8) continue;
      const count = (name: string): number => own.get(name)?.filter(({ type }) => type === "Property").length ?? 0;
      const names = [...own.keys()].sort((a, b) => count(b) - count(a));
      const placeOf = (node: Node): number => names.indexOf(keyName(node) as string);
      const keepsOrder = (record: RecordLiteral): boolean => canOrderFields(context, record, names);
      // An array's elements are all one to the analysis, which then knows less of any object among them.
      const isData = mentions.every((node) => node.type !== "Property" || isOnly(flow.valueOf(node.value), PRIMITIVE));
      if (!literals.every(keepsOrder) || !context.decide(`tuple ${names.map(stemOf).join()}`, isData && saving > 20))
        continue;

      for (const node of accesses)
        context.edited(Object.assign(node, { property: literal(placeOf(node)), computed: true }));
      for (const node of literals) {
        const elements: (Expression | null)[] = [];
        for (const item of node.properties) elements[placeOf(item)] = item.value;
        context.replace(node, array(Array.from(elements, (element) => element ?? null)));
      }
      // What the analysis knew of the objects in these fields no longer holds.
      if (!isData) return;
    }
  },
};
