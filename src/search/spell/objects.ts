import type * as ES from "estree";
import { commute } from "../../analysis/effects.js";
import { type Fn, isFunction, isIdentifierName, keyName } from "../../syntax/ast.js";
import { fieldValue } from "../../syntax/print.js";
import type { Fragment } from "../template.js";
import { GAP, joined, LONGEST_ORDER } from "./choices.js";
import { Level } from "./precedence.js";
import type { Speller } from "./speller.js";

/** Writes objects, classes and the names of their members. */
export class Objects {
  constructor(private readonly speller: Speller) {}

  key(node: ES.Property | ES.AssignmentProperty | ES.MethodDefinition | ES.PropertyDefinition): Fragment {
    const name = keyName(node);
    if (name === undefined) return ["[", this.speller.at(node.key, Level.assignment), "]"];
    if (node.key.type === "PrivateIdentifier") return ["#", this.speller.slots.named(name)];
    const isBare = isIdentifierName(name) || /^(?:0|[1-9]\d{0,8})$/.test(name);
    return this.speller.slots.property(node) ?? (isBare ? name : this.speller.literals.string(node, name, "\"'"));
  }

  member(node: ES.MemberExpression): Fragment {
    // `1.x` would be read as a number.
    const isNumber = node.object.type === "Literal" && typeof node.object.value === "number" && !node.computed;
    const object = this.speller.at(node.object, isNumber ? Level.never : Level.call);
    if (node.computed)
      return [object, node.optional ? "?.[" : "[", this.speller.at(node.property, Level.sequence), "]"];
    const name = keyName(node) as string;
    return [
      object,
      node.optional ? "?." : ".",
      name.startsWith("#") ? ["#", this.speller.slots.named(name)] : (this.speller.slots.property(node) ?? name),
    ];
  }

  object(node: ES.ObjectExpression): Fragment {
    const { effects } = this.speller.analysis;
    const items = node.properties;
    // The order of names shows only where they are listed, and those are never renamed.
    const isLoose =
      items.length <= LONGEST_ORDER &&
      items.every((item) => this.speller.slots.property(item)) &&
      !this.speller.analysis.flow.escapes(node) &&
      !this.speller.analysis.flow.siteOf(node)?.dynamic &&
      new Set(items.map(keyName)).size === items.length;
    const own = isLoose ? items.map((item) => effects.of(item)) : [];
    const arrange = isLoose
      ? this.speller.choices.order("properties", "object", items, (a, b) => commute(own[a], own[b]))
      : joined;
    return ["{", arrange(this.speller.each(items), ","), "}"];
  }

  private classMember(item: ES.ClassBody["body"][number], isLast: boolean): Fragment {
    if (item.type === "StaticBlock") return "";
    const prefix = item.static ? ["static", GAP] : "";
    if (item.type === "MethodDefinition") return [prefix, this.speller.functions.method(item, item.value as Fn)];
    const value =
      item.value && isFunction(item.value) && this.speller.slots.declaredIn(item.value).length === 0
        ? fieldValue({ ...item.value, locals: [] } as Fn)
        : item.value && fieldValue(item.value);
    return [prefix, this.key(item), value ? ["=", this.speller.at(value, Level.assignment)] : "", isLast ? "" : ";"];
  }

  class(node: ES.ClassExpression): Fragment {
    const members = node.body.body.map((item, index, all) =>
      this.speller.from(item, this.classMember(item, index === all.length - 1)),
    );
    return [
      "class",
      node.id ? [" ", this.speller.at(node.id, 0)] : "",
      node.superClass ? [" extends", GAP, this.speller.at(node.superClass, Level.call)] : "",
      "{",
      members,
      "}",
    ];
  }
}
