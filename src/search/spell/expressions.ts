import type * as ES from "estree";
import type { Analysis } from "../../syntax/analysis.js";
import {
  type Expression,
  type Fn,
  isExpression,
  isFunction,
  isIdentifierName,
  isMethodCall,
  isStore,
  keyName,
  type Node,
  stemOf,
  stringOf,
} from "../../syntax/ast.js";
import { commute } from "../../syntax/effects.js";
import { numberSpellings } from "../../syntax/numbers.js";
import { fieldValue } from "../../syntax/print.js";
import { Use } from "../../syntax/uses.js";
import type { Fragment } from "../template.js";
import { Decisions, GAP, joined } from "./decisions.js";
import { Functions } from "./functions.js";
import { Level, levelOf } from "./precedence.js";
import { Slots } from "./slots.js";
import { Statements } from "./statements.js";
import { escapeText, isAscii } from "./strings.js";
import { Variator } from "./variants.js";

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
/** An order of more items than this costs more to search than it gives. */
const LONGEST_ORDER = 60;

interface Spelling {
  forms: { form: Node; fragment: Fragment }[];
  choose: (options: Fragment[]) => Fragment;
  /** By the level that the place needs. */
  placed: Map<number, Fragment>;
}

/** Writes nodes as fragments, with no more parentheses and spaces than each option needs. */
export class Speller {
  readonly decisions = new Decisions();
  readonly slots: Slots;
  readonly statements = new Statements(this);
  readonly functions = new Functions(this);
  private readonly variator: Variator;
  private readonly spellings = new Map<Node, Spelling>();

  constructor(readonly analysis: Analysis) {
    this.slots = new Slots(analysis);
    this.variator = new Variator(analysis);
  }

  /** A node in a place that needs at least the given level. */
  at(node: Node, level: number): Fragment {
    let spelling = this.spellings.get(node);
    if (!spelling) {
      const isOriginal =
        isExpression(node) && this.analysis.scopes.parentOf(node) && !this.analysis.scopes.isTarget(node);
      const { group = "", forms = [node] } = (isOriginal && this.variator.variantsOf(node)) || {};
      const spelt = forms.map((form) => ({ form, fragment: this.spell(form) }));
      spelling = { forms: spelt, choose: this.decisions.choice(group, node, forms.length), placed: new Map() };
      this.spellings.set(node, spelling);
    }
    let placed = spelling.placed.get(level);
    if (!placed) {
      placed = spelling.choose(
        spelling.forms.map(({ form, fragment }) =>
          this.needsParentheses(form, level) ? ["(", fragment, ")"] : fragment,
        ),
      );
      spelling.placed.set(level, placed);
    }
    return placed;
  }

  private needsParentheses(node: Node, level: number): boolean {
    if (levelOf(node) < level) return true;
    if (node.type === "LogicalExpression" && node.operator === "??") return level > Level.coalesce;
    // Inside the head of a `for`, `in` would be read as part of the loop. Elsewhere it is too rare to tell apart.
    if (node.type === "BinaryExpression") return node.operator === "in";
    if (node.type === "AssignmentExpression") return node.left.type === "ObjectPattern";
    return (
      (node.type === "ObjectExpression" || node.type === "FunctionExpression" || node.type === "ClassExpression") &&
      this.mayStartStatement(node)
    );
  }

  /** Whether some spelling could put a node first in a statement or an arrow's body, where `{` opens a block. */
  private mayStartStatement(node: Node): boolean {
    const parent = this.analysis.scopes.parentOf(node);
    switch (parent?.type) {
      case "ExpressionStatement":
      case "IfStatement":
        return true;
      case "ReturnStatement":
        return (
          node.type === "ObjectExpression" && this.analysis.scopes.ownerOf(node).type === "ArrowFunctionExpression"
        );
      case "MemberExpression":
      case "CallExpression":
      case "TaggedTemplateExpression":
      case "ConditionalExpression":
      case "AssignmentExpression": {
        const first =
          "object" in parent
            ? parent.object
            : "callee" in parent
              ? parent.callee
              : "tag" in parent
                ? parent.tag
                : "test" in parent
                  ? parent.test
                  : parent.left;
        return first === node;
      }
      default:
        return /^(?:Binary|Logical|Sequence|Unary|Update|Chain)/.test(parent?.type ?? "");
    }
  }

  /** Expressions that are run for their effects, in any order that those allow. */
  steps(nodes: readonly Node[]): Fragment {
    const { effects, scopes } = this.analysis;
    if (nodes.length > LONGEST_ORDER)
      return [this.steps(nodes.slice(0, LONGEST_ORDER)), ",", this.steps(nodes.slice(LONGEST_ORDER))];
    const own = nodes.length > 1 ? nodes.map((node) => effects.of(node)) : [];
    const holder = scopes.parentOf(scopes.ownerOf(nodes[0]));
    const place = isStore(holder) ? stemOf(holder.left.name) : "code";
    const arrange = this.decisions.order("steps", place, nodes, (a, b) => commute(own[a], own[b]));
    return arrange(
      nodes.map((node) => this.at(node, Level.sequence)),
      ",",
    );
  }

  private list(nodes: readonly (Node | null)[]): Fragment[] {
    return [
      ...joined(
        nodes.map((node) => (node ? this.at(node, Level.assignment) : "")),
        ",",
      ),
      nodes.at(-1) === null ? "," : "",
    ];
  }

  private string(node: Node, text: string, quotes: string): Fragment {
    const spellings = (isAscii(text) ? [false] : [false, true]).map((isEscaped) =>
      [...quotes].map((quote) => quote + escapeText(text, quote, isEscaped) + quote),
    );
    const pick = this.decisions.choice("quotes", node, quotes.length);
    return this.decisions.oneOf("escapes", node, spellings.map(pick));
  }

  private literal(node: ES.Literal): Fragment {
    if ("regex" in node) return [GAP, `/${node.regex.pattern}/${node.regex.flags}`];
    if ("bigint" in node) return `${node.bigint}n`;
    const { value } = node;
    if (typeof value === "string") return this.string(node, value, "\"`'");
    if (typeof value === "boolean") return [GAP, value ? "!0" : "!1"];
    if (typeof value !== "number") return "null";
    const spellings = numberSpellings(value);
    return this.decisions.oneOf(
      "numbers",
      node,
      spellings.filter(({ length }) => length === spellings[0].length),
    );
  }

  private template(node: ES.TemplateLiteral, isTagged: boolean): Fragment {
    const texts = node.quasis.map(({ value }) => (isTagged ? value.raw : escapeText(value.cooked ?? "", "`", false)));
    return [
      "`",
      texts[0],
      ...node.expressions.map((part, index) => ["${", this.at(part, Level.sequence), "}", texts[index + 1]]),
      "`",
    ];
  }

  key(node: ES.Property | ES.AssignmentProperty | ES.MethodDefinition | ES.PropertyDefinition): Fragment {
    const name = keyName(node);
    if (name === undefined) return ["[", this.at(node.key, Level.assignment), "]"];
    if (node.key.type === "PrivateIdentifier") return ["#", this.slots.named(name)];
    const isBare = isIdentifierName(name) || /^(?:0|[1-9]\d{0,8})$/.test(name);
    return this.slots.property(node) ?? (isBare ? name : this.string(node, name, "\"'"));
  }

  private member(node: ES.MemberExpression): Fragment {
    // `1.x` would be read as a number.
    const isNumber = node.object.type === "Literal" && typeof node.object.value === "number" && !node.computed;
    const object = this.at(node.object, isNumber ? Level.never : Level.call);
    if (node.computed) return [object, node.optional ? "?.[" : "[", this.at(node.property, Level.sequence), "]"];
    const name = keyName(node) as string;
    return [
      object,
      node.optional ? "?." : ".",
      name.startsWith("#") ? ["#", this.slots.named(name)] : (this.slots.property(node) ?? name),
    ];
  }

  private call(node: ES.SimpleCallExpression): Fragment {
    const { flow, scopes } = this.analysis;
    const callee = this.at(node.callee, Level.call);
    const target = flow.targetOf(node);
    const arrange = target && this.functions.parameterOrder(target);
    const plain = [
      node.optional ? "?.(" : "(",
      arrange
        ? arrange(
            node.arguments.map((item) => this.at(item, Level.assignment)),
            ",",
          )
        : this.list(node.arguments),
      ")",
    ];
    const text = node.arguments.length === 1 ? stringOf(node.arguments[0]) : undefined;
    const activity = flow.activityOf(node);
    const isBuiltIn =
      isMethodCall(node, ...STRINGIFYING) &&
      activity?.targets.size === 0 &&
      !flow.isOwnName(keyName(node.callee) as string) &&
      !activity.callsEscaped;
    if (text === undefined || !isBuiltIn || scopes.isInChain(node)) return [callee, plain];
    return [callee, this.decisions.oneOf("tags", node, [this.string(node, text, "`"), plain])];
  }

  private binary(node: ES.BinaryExpression | ES.LogicalExpression): Fragment {
    const { operator } = node;
    const level = levelOf(node);
    const isCoalescing = (side: Node): boolean => side.type === "LogicalExpression" && side.operator === "??";
    const [left, right] =
      operator === "**"
        ? [Level.update, level]
        : operator === "??"
          ? [isCoalescing(node.left) ? level : Level.or + 2, Level.or + 2]
          : [level, node.type === "LogicalExpression" ? level : level + 1];
    const word = /^[a-z]/.test(operator) ? GAP : "";
    // A regular expression with no flags would take the word for its flags.
    const before = word && node.left.type === "Literal" && "regex" in node.left ? " " : word;
    return [this.at(node.left, left), before, operator, word, this.at(node.right, right)];
  }

  /** `a = b = c = value`, with the variables in any order. */
  private chain(node: ES.AssignmentExpression): Fragment {
    const targets: Node[] = [];
    let value: Expression = node;
    for (; isStore(value) && this.analysis.scopes.variableOf(value.left); value = value.right) targets.push(value.left);
    if (targets.length < 2 || targets.length > LONGEST_ORDER)
      return [this.at(node.left, Level.call), node.operator, this.at(node.right, Level.assignment)];
    const arrange = this.decisions.order("chains", "stores", targets, () => true);
    return [
      arrange(
        targets.map((target) => this.at(target, Level.call)),
        "=",
      ),
      "=",
      this.at(value, Level.assignment),
    ];
  }

  private object(node: ES.ObjectExpression): Fragment {
    const { effects } = this.analysis;
    const items = node.properties;
    // The order of names shows only where they are listed, and those are never renamed.
    const isLoose =
      items.length <= LONGEST_ORDER &&
      items.every((item) => this.slots.property(item)) &&
      new Set(items.map(keyName)).size === items.length;
    const own = isLoose ? items.map((item) => effects.of(item)) : [];
    const arrange = isLoose
      ? this.decisions.order("properties", "object", items, (a, b) => commute(own[a], own[b]))
      : joined;
    return [
      "{",
      arrange(
        items.map((item) => this.at(item, Level.assignment)),
        ",",
      ),
      "}",
    ];
  }

  private classMember(item: ES.ClassBody["body"][number], isLast: boolean): Fragment {
    if (item.type === "StaticBlock") return "";
    const prefix = item.static ? ["static", GAP] : "";
    if (item.type === "MethodDefinition") return [prefix, this.functions.method(item, item.value as Fn)];
    const value =
      item.value && isFunction(item.value) && this.slots.declaredIn(item.value).length === 0
        ? fieldValue({ ...item.value, locals: [] } as Fn)
        : item.value && fieldValue(item.value);
    return [prefix, this.key(item), value ? ["=", this.at(value, Level.assignment)] : "", isLast ? "" : ";"];
  }

  private spell(node: Node): Fragment {
    switch (node.type) {
      case "Identifier":
        return this.slots.named(node.name);
      case "PrivateIdentifier":
        return ["#", this.slots.named(`#${node.name}`)];
      case "Literal":
        return this.literal(node);
      case "TemplateLiteral":
        return this.template(node, false);
      case "TaggedTemplateExpression":
        return [this.at(node.tag, Level.call), this.template(node.quasi, true)];
      case "ThisExpression":
        return "this";
      case "Super":
        return "super";
      case "MetaProperty":
        return `${node.meta.name}.${node.property.name}`;
      case "ArrayExpression":
      case "ArrayPattern":
        return ["[", this.list(node.elements), "]"];
      case "ObjectExpression":
        return this.object(node);
      case "ObjectPattern":
        return ["{", this.list(node.properties), "}"];
      case "Property":
        if (node.kind !== "init" || (node.method && isFunction(node.value)))
          return this.functions.method(node, node.value as Fn);
        return [this.key(node), ":", this.at(node.value, Level.assignment)];
      case "SpreadElement":
      case "RestElement":
        return ["...", this.at(node.argument, Level.assignment)];
      case "AssignmentPattern":
        return [this.at(node.left, Level.call), "=", this.at(node.right, Level.assignment)];
      case "ArrowFunctionExpression":
      case "FunctionExpression":
        return this.functions.spell(node as Fn);
      case "ClassExpression": {
        const members = node.body.body.map((item, index, all) => this.classMember(item, index === all.length - 1));
        return [
          "class",
          node.id ? [" ", this.at(node.id, 0)] : "",
          node.superClass ? [" extends", GAP, this.at(node.superClass, Level.call)] : "",
          "{",
          members,
          "}",
        ];
      }
      case "UnaryExpression":
        return [
          /^[-+!]$/.test(node.operator) ? GAP : "",
          node.operator,
          node.operator.length > 1 ? GAP : "",
          this.at(node.argument, Level.unary),
        ];
      case "UpdateExpression":
        return node.prefix
          ? [GAP, node.operator, this.at(node.argument, Level.call)]
          : [this.at(node.argument, Level.call), node.operator];
      case "BinaryExpression":
      case "LogicalExpression":
        return this.binary(node);
      case "AssignmentExpression":
        return this.chain(node);
      case "ConditionalExpression":
        return [
          this.at(node.test, Level.coalesce),
          "?",
          this.at(node.consequent, Level.assignment),
          ":",
          this.at(node.alternate, Level.assignment),
        ];
      case "SequenceExpression": {
        const { expressions } = node;
        if (this.analysis.uses.of(node) === Use.none) return this.steps(expressions);
        return [
          this.steps(expressions.slice(0, -1)),
          ",",
          this.at(expressions[expressions.length - 1], Level.sequence),
        ];
      }
      case "MemberExpression":
        return this.member(node);
      case "CallExpression":
        return this.call(node);
      case "ChainExpression":
        return this.at(node.expression, Level.call);
      case "NewExpression": {
        const isPath = (part: Node): boolean =>
          part.type === "MemberExpression"
            ? isPath(part.object)
            : part.type === "Identifier" || part.type === "ThisExpression" || part.type === "ClassExpression";
        return [
          "new",
          GAP,
          this.at(node.callee, isPath(node.callee) ? Level.call : Level.never),
          node.arguments.length > 0 ? ["(", this.list(node.arguments), ")"] : "",
        ];
      }
      case "AwaitExpression":
        return ["await", GAP, this.at(node.argument, Level.unary)];
      case "YieldExpression":
        return [
          "yield",
          node.delegate ? "*" : "",
          node.argument ? [GAP, this.at(node.argument, Level.assignment)] : "",
        ];
      case "ImportExpression":
        return ["import(", this.list(node.options ? [node.source, node.options] : [node.source]), ")"];
      default:
        throw new Error(`Cannot spell a ${node.type}.`);
    }
  }
}
