import type * as ES from "estree";
import { type Call, isMethodCall, isNamed, keyName, type Node, stringOf, verbatimName } from "../../syntax/ast.js";
import type { Fragment } from "../template.js";
import type { HostCall } from "./alternatives/forms.js";
import { GAP, joined } from "./choices.js";
import { Level } from "./precedence.js";
import type { Speller } from "./speller.js";

/** These turn their only argument into a string, so the one-string array of a tagged template does as well. */
const STRINGIFYING = [
  "getContext",
  "split",
  "join",
  "createElement",
  "querySelector",
  "querySelectorAll",
  "getElementById",
];

/** Writes calls and `new`. */
export class Calls {
  constructor(private readonly speller: Speller) {}

  call(node: Call | HostCall): Fragment {
    const { speller } = this;
    const { expressions = [] } = speller.analysis.script.unseen ?? {};
    const verbatim = expressions.find((_, index) => isNamed(node.callee, verbatimName(index)));
    if (verbatim !== undefined) return verbatim;
    const { original = node, extra = undefined } = "original" in node ? node : {};
    const target = speller.analysis.flow.targetOf(original);
    const arrange = target && speller.functions.parameterOrder(target);
    const given = speller.each(node.arguments);
    const plain = [
      node.optional ? "?.(" : "(",
      (arrange ?? joined)(given, ","),
      extra ? [given.length > 0 ? "," : "", speller.at(extra, Level.arguments)] : "",
      ")",
    ];
    const text = original === node ? this.stringified(node) : undefined;
    return [
      speller.at(node.callee, Level.call),
      text === undefined
        ? plain
        : speller.choices.oneOf("tags", node, [speller.literals.string(node, text, "`"), plain]),
    ];
  }

  /** The only argument of a call that could be a tagged template. */
  private stringified(node: Call): string | undefined {
    const { flow, scopes } = this.speller.analysis;
    const activity = flow.activityOf(node);
    const isBuiltIn =
      isMethodCall(node, ...STRINGIFYING) &&
      activity?.targets.length === 0 &&
      !flow.isOwnName(keyName(node.callee) as string) &&
      !activity.callsEscaped;
    return isBuiltIn && node.arguments.length === 1 && !scopes.isInChain(node)
      ? stringOf(node.arguments[0])
      : undefined;
  }

  construction(node: ES.NewExpression): Fragment {
    const isPath = (part: Node): boolean =>
      part.type === "MemberExpression"
        ? isPath(part.object)
        : part.type === "Identifier" || part.type === "ThisExpression" || part.type === "ClassExpression";
    return [
      "new",
      GAP,
      this.speller.at(node.callee, isPath(node.callee) ? Level.call : Level.never),
      node.arguments.length > 0 ? ["(", this.speller.list(node.arguments), ")"] : "",
    ];
  }
}
