/**
 * The tree that passes work on is ESTree in a normal form:
 *
 * - Every variable has a name of its own (`x$2`), so moving code never captures one.
 * - Declarations are plain assignments. A function lists its variables in `locals`, and a loop lists there the ones
 *   that closures need afresh in each iteration. Only a loop's head may still hold a `let`.
 * - No variable is read before it is written: `let x;` is `x = void 0`.
 * - The bodies of functions, loops and branches are blocks.
 * - A class field's initialiser is a function that returns the value.
 */
import type * as ES from "estree";

export type Node = ES.Node;
export type Expression = ES.Expression;
export type Statement = ES.Statement;
export type Identifier = ES.Identifier;
export type Block = ES.BlockStatement;
export type Member = ES.MemberExpression;
export type Call = ES.SimpleCallExpression;
/** A call with no spread among its arguments. */
export type PlainCall = Omit<Call, "arguments"> & { arguments: Expression[] };
export type Assignment = ES.AssignmentExpression;

/** Entries are sloppy code, but for their classes and the functions that are marked `isStrict`. */
export type Fn = (ES.ArrowFunctionExpression | ES.FunctionExpression) & {
  body: Block;
  locals: string[];
  isStrict?: true;
};
export type Script = Omit<ES.Program, "body"> & {
  body: Statement[];
  locals: string[];
  unseen?: Unseen;
  /** The markup before the script, if a pass has changed it. */
  markup?: string;
  /** For each table that is kept on a function, that function's variable. Both are spelt alike, and the table's literal not at all. */
  borrowers?: Record<string, string>;
};
export type Loop = (
  | ES.ForStatement
  | ES.ForOfStatement
  | ES.ForInStatement
  | ES.WhileStatement
  | ES.DoWhileStatement
) & { body: Block; locals: string[] };
/** Code with variables of its own. */
export type Owner = Fn | Script;
export type Primitive = string | number | boolean | null | undefined;

/** What is known of the code that runs with a script and is not in its tree: in strings, in the page, or set aside. */
export interface Unseen {
  /** The script's own names that such code can reach. In the tree they are globals. */
  globals: string[];
  /** Those of them that still need a `var`. */
  variables: string[];
  /** The text of function declarations that were set aside. */
  declarations: string[];
  /** The same for expressions. A call of `verbatimName(index)` stands for each. */
  expressions: string[];
  /** Globals that may be used by other means than naming them in the tree, so that no variable may take their names. */
  words: string[];
  /** Those words that stand in code, where they may name members too. */
  codeWords: string[];
  /** Whether such code may do anything at all to the page. */
  isUnknown: boolean;
  /** Whether any global may be used, so that no variable can be one. */
  sharesWindow: boolean;
}

export function nothingUnseen(): Unseen {
  const lists = { globals: [], variables: [], declarations: [], expressions: [], words: [], codeWords: [] };
  return { ...lists, isUnknown: false, sharesWindow: false };
}

export function verbatimName(index: number): string {
  return `$golf$verbatim${index}`;
}

export function isFunction(node: Node | null | undefined): node is Fn {
  return node?.type === "ArrowFunctionExpression" || node?.type === "FunctionExpression";
}

/** Whether the rest of a function may run later, whenever something outside resumes it. */
export function canPause(fn: Fn): boolean {
  return Boolean(fn.async || fn.generator);
}

/** In an async generator `return undefined` waits for a turn, while a bare `return` and the end of the body do not. */
export function awaitsResult(node: Node): boolean {
  return "params" in node && Boolean(node.async && node.generator);
}

export function isLoop(node: Node): node is Loop {
  const { type } = node;
  return (
    type === "ForStatement" ||
    type === "ForOfStatement" ||
    type === "ForInStatement" ||
    type === "WhileStatement" ||
    type === "DoWhileStatement"
  );
}

export function isExpression(node: Node): node is Expression {
  const { type } = node;
  return type === "Identifier" || type === "Literal" || type === "TemplateLiteral" || type.endsWith("Expression");
}

const STATEMENT_TYPES = new Set(
  `BlockStatement BreakStatement CatchClause ContinueStatement DebuggerStatement DoWhileStatement EmptyStatement
  ExpressionStatement ForInStatement ForOfStatement ForStatement IfStatement LabeledStatement ReturnStatement SwitchCase
  SwitchStatement ThrowStatement TryStatement VariableDeclaration VariableDeclarator WhileStatement`.split(/\s+/),
);

/** A statement, or a part of one that has no value: a `case`, a `catch` or a declarator. */
export function isStatementLike(node: Node): boolean {
  return STATEMENT_TYPES.has(node.type);
}

export function isNamed(node: Node | null | undefined, name: string): boolean {
  return node?.type === "Identifier" && node.name === name;
}

/** `x = value`, with a plain name on the left. */
export function isStore(node: Node | null | undefined): node is Assignment & { left: Identifier; operator: "=" } {
  return node?.type === "AssignmentExpression" && node.operator === "=" && node.left.type === "Identifier";
}

export function hasSpread(nodes: readonly (Node | null)[]): boolean {
  return nodes.some((node) => node?.type === "SpreadElement");
}

/** The name in `a.name`, `{name: …}` or a class member, or undefined if it is computed. Private names keep their `#`. */
export function keyName(node: Node): string | undefined {
  if (!("computed" in node)) return undefined;
  const key = node.type === "MemberExpression" ? node.property : node.key;
  if (key.type === "PrivateIdentifier") return `#${key.name}`;
  if (node.computed) return undefined;
  return key.type === "Identifier" ? key.name : String((key as ES.Literal).value);
}

/** A call such as `object.name(…)`. */
export function isMethodCall(
  node: Node | null | undefined,
  ...names: string[]
): node is PlainCall & { callee: Member & { object: Expression } } {
  if (node?.type !== "CallExpression" || node.callee.type !== "MemberExpression") return false;
  if (node.optional || node.callee.optional || node.callee.object.type === "Super") return false;
  return names.includes(keyName(node.callee) ?? "") && !hasSpread(node.arguments);
}

/** The arguments of a call such as `Math.floor(x)`. */
export function staticCallArguments(node: Node, object: string, name: string): Expression[] | undefined {
  return isMethodCall(node, name) && isNamed(node.callee.object, object) ? node.arguments : undefined;
}

/** The value of a literal, a negated number or `void 0`, boxed so that `undefined` can be told from "not a literal". */
export function literalOf(node: Node | null | undefined): { value: Primitive } | undefined {
  if (node?.type === "Literal") return "regex" in node || "bigint" in node ? undefined : { value: node.value };
  if (node?.type !== "UnaryExpression" || node.argument.type !== "Literal") return undefined;
  if (node.operator === "void") return { value: undefined };
  return node.operator === "-" && typeof node.argument.value === "number" ? { value: -node.argument.value } : undefined;
}

export function numberOf(node: Node | null | undefined): number | undefined {
  const value = literalOf(node)?.value;
  return typeof value === "number" ? value : undefined;
}

export function stringOf(node: Node | null | undefined): string | undefined {
  return node?.type === "Literal" && typeof node.value === "string" ? node.value : undefined;
}

export function isTypeof(node: Node | undefined): node is ES.UnaryExpression & { operator: "typeof" } {
  return node?.type === "UnaryExpression" && node.operator === "typeof";
}

export function isUndefined(node: Node | null | undefined): boolean {
  const boxed = literalOf(node);
  return boxed !== undefined && boxed.value === undefined;
}

export function isIdentifierName(text: string): boolean {
  return /^[A-Za-z_$][\w$]*$/.test(text);
}

/** The statements of a block, script or `case`. */
export function statementsOf(node: Node | null | undefined): Statement[] | undefined {
  if (node?.type === "BlockStatement" || node?.type === "Program") return node.body as Statement[];
  return node?.type === "SwitchCase" ? node.consequent : undefined;
}

/** The value that a function's body consists of returning, if it does nothing else. */
export function returnedExpression(fn: Fn): Expression | undefined {
  const [first, second] = fn.body.body;
  return first?.type === "ReturnStatement" && !second ? (first.argument ?? undefined) : undefined;
}

/** Marks a property name that may be replaced by any other, provided that it is the same on every object. */
export const OWN_PREFIX = "$golf$";

/** The source name of a variable, without the suffix that makes it unique. */
export function stemOf(name: string): string {
  return name.replace(/\$\d+$/, "");
}

/** Whether a part of an object literal is `name: value` or a method, not an accessor, a spread or a computed key. */
export function isField(node: Node): node is ES.Property & { kind: "init"; computed: false } {
  return node.type === "Property" && node.kind === "init" && !node.computed;
}
