import type * as ES from "estree";
import type { Analysis } from "../../analysis/analysis.js";
import { commute } from "../../analysis/effects.js";
import { getOrInsert } from "../../support/maps.js";
import { type Expression, type Fn, isFunction, isStore, type Node, stemOf } from "../../syntax/ast.js";
import { isTraced, nearestOrigin, originOf } from "../../syntax/origins.js";
import { contains } from "../../syntax/walk.js";
import type { Fragment } from "../template.js";
import type { Run } from "./alternatives/forms.js";
import { Variator } from "./alternatives/index.js";
import { Calls } from "./calls.js";
import { Choices, GAP, joined, LONGEST_ORDER } from "./choices.js";
import { Functions } from "./functions.js";
import { Literals } from "./literals.js";
import { Objects } from "./objects.js";
import { Level, levelOf, needsParentheses } from "./precedence.js";
import { Results } from "./results.js";
import { Slots } from "./slots.js";
import type { Speller } from "./speller.js";
import { Statements } from "./statements.js";

interface Spelling {
  forms: { form: Node; fragment: Fragment }[];
  choose: (options: Fragment[]) => Fragment;
  /** By the level that the place needs. */
  placed: Map<number, Fragment>;
}

/** Writes nodes as fragments, with no more parentheses and spaces than each option needs. */
export class ProgramSpeller implements Speller {
  readonly choices = new Choices();
  readonly slots: Slots;
  readonly statements: Statements = new Statements(this);
  readonly functions: Functions = new Functions(this);
  readonly literals: Literals = new Literals(this);
  readonly objects: Objects = new Objects(this);
  readonly results: Results;
  readonly origins?: Map<Fragment, number>;
  private readonly calls: Calls = new Calls(this);
  private readonly variator: Variator;
  private readonly spellings = new Map<Node, Spelling>();

  constructor(
    readonly analysis: Analysis,
    readonly isRegular: boolean,
  ) {
    this.slots = new Slots(analysis, isRegular);
    this.results = new Results(analysis);
    this.variator = new Variator(analysis, this.results);
    if (isTraced(analysis.script)) this.origins = new Map();
  }

  /** Notes, for a traced program, that a fragment spells a node, or the given form of that node. */
  from(node: Node, fragment: Fragment, form = node): Fragment {
    if (!this.origins) return fragment;
    const [marked, origin] = [[fragment], originOf(form) ?? originOf(node) ?? nearestOrigin(form)];
    if (origin !== undefined) this.origins.set(marked, origin);
    return marked;
  }

  at(node: Node, level: number): Fragment {
    const [first, second] = node.type === "SequenceExpression" ? node.expressions : [];
    // A table that is kept on a function needs no literal.
    if (isStore(first) && this.analysis.script.borrowers?.[first.left.name]) return this.at(second, level);
    let spelling = this.spellings.get(node);
    if (!spelling) {
      const { group, forms } = this.variator.alternativesOf(node);
      const spelt = forms.map((form) => ({ form, fragment: this.spell(form) }));
      spelling = { forms: spelt, choose: this.choices.choice(group, node, forms.length), placed: new Map() };
      this.spellings.set(node, spelling);
    }
    const { forms, choose, placed } = spelling;
    const place = ({ form, fragment }: Spelling["forms"][number]): Fragment =>
      this.from(node, needsParentheses(this.analysis, form, level) ? ["(", fragment, ")"] : fragment, form);
    return getOrInsert(placed, level, () => choose(forms.map(place)));
  }

  each(nodes: readonly (Node | null)[], level: number = Level.assignment): Fragment[] {
    return nodes.map((node) => (node ? this.at(node, level) : ""));
  }

  /** Parts with an operator between them, in any order that their effects allow. */
  private unordered(group: string, nodes: readonly Node[], operator: string, level: number): Fragment {
    const { effects, scopes } = this.analysis;
    if (nodes.length > LONGEST_ORDER) {
      const halves = [nodes.slice(0, LONGEST_ORDER), nodes.slice(LONGEST_ORDER)];
      return joined(
        halves.map((half) => this.unordered(group, half, operator, level)),
        operator,
      );
    }
    const own = nodes.length > 1 ? nodes.map((node) => effects.of(node)) : [];
    const original = nodes.find((node) => scopes.parentOf(node));
    const parent = original && scopes.parentOf(scopes.ownerOf(original));
    const holder = parent?.type === "SequenceExpression" ? scopes.parentOf(parent) : parent;
    const place = isStore(holder) ? stemOf(holder.left.name) : "code";
    const arrange = this.choices.order(group, place, nodes, (a, b) => commute(own[a], own[b]));
    return arrange(this.each(nodes, level), operator);
  }

  private run({ expressions, keepsLast }: Run): Fragment {
    if (!keepsLast || expressions.length === 1) return this.unordered("steps", expressions, ",", Level.sequence);
    const last = this.at(expressions[expressions.length - 1], Level.sequence);
    return [this.unordered("steps", expressions.slice(0, -1), ",", Level.sequence), ",", last];
  }

  list(nodes: readonly (Node | null)[]): Fragment[] {
    return [...joined(this.each(nodes), ","), nodes.at(-1) === null ? "," : ""];
  }

  private binary(node: ES.BinaryExpression | ES.LogicalExpression): Fragment {
    const { operator } = node;
    const level = levelOf(node);
    if ("operands" in node) return this.unordered("operands", node.operands as Node[], operator, level + 1);
    const isCoalescing = (side: Node): boolean => side.type === "LogicalExpression" && side.operator === "??";
    const [left, right] =
      operator === "**"
        ? [Level.update, level]
        : operator === "??"
          ? [isCoalescing(node.left) ? level : Level.or + 2, Level.or + 2]
          : [level, node.type === "LogicalExpression" ? level : level + 1];
    const word = /^[a-z]/.test(operator) ? GAP : "";
    // A regular expression with no flags would take the word for its flags.
    const before = word && contains(node.left, (part) => "regex" in part) ? " " : word;
    return [this.at(node.left, left), before, operator, word, this.at(node.right, right)];
  }

  /** `a = b = c = value`, with the variables in any order. */
  private chain(node: ES.AssignmentExpression): Fragment {
    const targets: Node[] = [];
    let value: Expression = node;
    for (; isStore(value) && this.analysis.scopes.variableOf(value.left); value = value.right) targets.push(value.left);
    if (targets.length < 2 || targets.length > LONGEST_ORDER)
      return [this.at(node.left, Level.call), node.operator, this.at(node.right, Level.assignment)];
    const arrange = this.choices.order("chains", "stores", targets, () => true);
    return [arrange(this.each(targets, Level.call), "="), "=", this.at(value, Level.assignment)];
  }

  private spell(node: Node): Fragment {
    switch (node.type) {
      case "Identifier":
        return this.slots.named(node.name);
      case "PrivateIdentifier":
        return ["#", this.slots.named(`#${node.name}`)];
      case "Literal":
        return this.literals.literal(node);
      case "TemplateLiteral":
        return this.literals.template(node, false);
      case "TaggedTemplateExpression":
        return [this.at(node.tag, Level.call), this.literals.template(node.quasi, true)];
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
        return this.objects.object(node);
      case "ObjectPattern":
        return ["{", this.list(node.properties), "}"];
      case "Property":
        if (node.kind !== "init" || (node.method && isFunction(node.value)))
          return this.functions.method(node, node.value as Fn);
        return [this.objects.key(node), ":", this.at(node.value, Level.assignment)];
      case "SpreadElement":
      case "RestElement":
        return ["...", this.at(node.argument, Level.assignment)];
      case "AssignmentPattern":
        return [this.at(node.left, Level.call), "=", this.at(node.right, Level.assignment)];
      case "ArrowFunctionExpression":
      case "FunctionExpression":
        return this.functions.spell(node as Fn);
      case "ClassExpression":
        return this.objects.class(node);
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
      case "SequenceExpression":
        return this.run(node as Run);
      case "MemberExpression":
        return this.objects.member(node);
      case "CallExpression":
        return this.calls.call(node);
      case "ChainExpression":
        return this.at(node.expression, Level.call);
      case "NewExpression":
        return this.calls.construction(node);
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
