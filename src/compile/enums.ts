/**
 * TypeScript builds an enum in a function call, which hides its values from the passes and cannot be tree-shaken.
 * So an enum of constants becomes an object literal, and where nothing can change it, each read becomes its value:
 *
 *     enum Tile { Air, Rock }  →  var Tile = { "Air": 0, "0": "Air", "Rock": 1, "1": "Rock" };
 *     draw(Tile.Rock);         →  draw(1);
 *
 * The values are the type checker's own.
 */
import type TS from "typescript";
import { type NodeEdits, nodesOf } from "./tree-edits.js";
import { ts } from "./typescript.js";

const { factory, SymbolFlags, SyntaxKind } = ts;
const HOLDS_MEMBERS = SymbolFlags.Enum | SymbolFlags.ValueModule;

type Access = TS.PropertyAccessExpression | TS.ElementAccessExpression;

export function enumEdits(sources: readonly TS.SourceFile[], checker: TS.TypeChecker): NodeEdits {
  const nodes = nodesOf(sources);
  const declarations = nodes.filter(ts.isEnumDeclaration);
  const edits = new Map<TS.Node, () => TS.Node>();
  if (declarations.length === 0) return edits;

  const { reads, exposed } = findUses(nodes, checker);
  for (const { access, owner, member } of reads) {
    const value = checker.getConstantValue(member);
    const isFixed = owner.flags & SymbolFlags.ConstEnum || !(exposed.has(owner) || isAmbient(member));
    if (value !== undefined && isFixed) edits.set(access, () => literalOf(value));
  }
  for (const declaration of declarations) {
    const object = objectOf(declaration, checker);
    if (!object) continue;
    const exported = declaration.modifiers?.filter(({ kind }) => kind === SyntaxKind.ExportKeyword);
    // TypeScript makes it a `let` anywhere but at a file's top level.
    const kind = ts.isSourceFile(declaration.parent) ? ts.NodeFlags.None : ts.NodeFlags.Let;
    const variable = factory.createVariableDeclaration(declaration.name, undefined, undefined, object);
    edits.set(declaration, () =>
      factory.createVariableStatement(exported, factory.createVariableDeclarationList([variable], kind)),
    );
  }
  return edits;
}

interface Uses {
  reads: { access: Access; owner: TS.Symbol; member: TS.EnumMember }[];
  /** The enums and namespaces that are written to, or handed to code that might write to them. */
  exposed: Set<TS.Symbol>;
}

function findUses(nodes: readonly TS.Node[], checker: TS.TypeChecker): Uses {
  const uses: Uses = { reads: [], exposed: new Set() };
  const resolve = (symbol?: TS.Symbol): TS.Symbol | undefined =>
    symbol &&
    (symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : checker.getExportSymbolOfSymbol(symbol));
  const membersOf = (owner: TS.Symbol): TS.Symbol[] =>
    checker.getExportsOfModule(owner).flatMap((m) => resolve(m) ?? []);
  const expose = (symbol?: TS.Symbol): void => {
    if (!symbol || !(symbol.flags & HOLDS_MEMBERS) || uses.exposed.has(symbol)) return;
    uses.exposed.add(symbol);
    membersOf(symbol).forEach(expose);
  };

  /** Follows `tiles.Tile.Rock` outwards, from a `node` that names the enum or namespace `owner`, and records the use. */
  const follow = (node: TS.Node, owner?: TS.Symbol): void => {
    if (!owner || !(owner.flags & HOLDS_MEMBERS)) return;
    const outer = withAssertions(node);
    const { parent } = outer;
    if (!isAccess(parent) || parent.expression !== outer) {
      const isHarmless = owner.flags & SymbolFlags.Enum && onlyReads(outer);
      if (!isHarmless) expose(owner);
    } else if (isWritten(parent)) expose(owner);
    else {
      const key = keyOf(parent);
      const found = key === undefined ? undefined : resolve(checker.tryGetMemberInModuleExports(key, owner));
      const member = found?.valueDeclaration;
      if (member && ts.isEnumMember(member)) uses.reads.push({ access: parent, owner, member });
      else if (found) follow(parent, found);
      else if (key === undefined) membersOf(owner).forEach(expose);
    }
  };

  for (const node of nodes) {
    if (ts.isShorthandPropertyAssignment(node)) expose(resolve(checker.getShorthandAssignmentValueSymbol(node)));
    else if (ts.isIdentifier(node) && isValueReference(node)) follow(node, resolve(checker.getSymbolAtLocation(node)));
    else if (ts.isCallExpression(node) && node.expression.kind === SyntaxKind.ImportKeyword && node.arguments[0]) {
      expose(checker.getSymbolAtLocation(node.arguments[0]));
    }
  }
  return uses;
}

/** False for a name that is being declared, imported or exported, for a key, and for a name in a type. */
function isValueReference(node: TS.Identifier): boolean {
  const { parent } = node;
  const { name, propertyName } = parent as TS.BindingElement;
  if (name === node || propertyName === node) return false;
  return !(ts.isQualifiedName(parent) || ts.isExportAssignment(parent) || ts.isTypeNode(parent));
}

function isAccess(node: TS.Node): node is Access {
  return ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);
}

function keyOf(access: Access): string | undefined {
  if (ts.isPropertyAccessExpression(access)) return access.name.text;
  return ts.isStringLiteralLike(access.argumentExpression) ? access.argumentExpression.text : undefined;
}

/** From `x` to the whole of `(x as any)!`. */
function withAssertions(node: TS.Node): TS.Node {
  const { parent } = node;
  const isAssertion = ts.isAssertionExpression(parent) || ts.isSatisfiesExpression(parent);
  const wraps = isAssertion || ts.isNonNullExpression(parent) || ts.isParenthesizedExpression(parent);
  return wraps ? withAssertions(parent) : node;
}

/** Uses that cannot change an enum: `key in Tile`, `for (key in Tile)`, `const { Air } = Tile`, `Object.keys(Tile)`. */
function onlyReads({ parent }: TS.Node): boolean {
  if (ts.isVariableDeclaration(parent)) return ts.isObjectBindingPattern(parent.name);
  if (ts.isCallExpression(parent)) return /^Object\.(keys|values|entries)$/.test(parent.expression.getText());
  return (
    ts.isForInStatement(parent) || (ts.isBinaryExpression(parent) && parent.operatorToken.kind === SyntaxKind.InKeyword)
  );
}

function isWritten(node: TS.Node): boolean {
  const outer = withAssertions(node);
  const { parent } = outer;
  if (ts.isBinaryExpression(parent)) {
    const { kind } = parent.operatorToken;
    return parent.left === outer && kind >= SyntaxKind.FirstAssignment && kind <= SyntaxKind.LastAssignment;
  }
  if (ts.isPrefixUnaryExpression(parent) || ts.isPostfixUnaryExpression(parent)) {
    return parent.operator === SyntaxKind.PlusPlusToken || parent.operator === SyntaxKind.MinusMinusToken;
  }
  if (ts.isForInStatement(parent) || ts.isForOfStatement(parent)) return parent.initializer === outer;
  const mayBePattern = [
    ts.isArrayLiteralExpression,
    ts.isObjectLiteralExpression,
    ts.isPropertyAssignment,
    ts.isSpreadElement,
    ts.isSpreadAssignment,
  ];
  return ts.isDeleteExpression(parent) || (mayBePattern.some((is) => is(parent)) && isWritten(parent));
}

/** Whether a node is under `declare` or in a .d.ts file, so that other code makes the object. */
function isAmbient(node: TS.Node): boolean {
  const declares = (outer: TS.Node): boolean =>
    ts.isSourceFile(outer)
      ? outer.isDeclarationFile
      : (ts.getCombinedModifierFlags(outer as TS.Declaration) & ts.ModifierFlags.Ambient) !== 0;
  return ts.findAncestor(node, declares) !== undefined;
}

/** Gives nothing for an enum that is merged with another declaration, is a namespace's, or has a computed member. */
function objectOf(declaration: TS.EnumDeclaration, checker: TS.TypeChecker): TS.Expression | undefined {
  const isAlone = checker.getSymbolAtLocation(declaration.name)?.declarations?.length === 1;
  if (!isAlone || isAmbient(declaration) || ts.isModuleBlock(declaration.parent)) return undefined;
  const entries = new Map<string, string | number>();
  for (const member of declaration.members) {
    const name = checker.getSymbolAtLocation(member.name)?.name;
    const value = checker.getConstantValue(member);
    if (name === undefined || name === "__proto__" || value === undefined) return undefined;
    entries.set(name, value);
    if (typeof value === "number") entries.set(String(value), name);
  }
  const properties = [...entries].map(([key, value]) =>
    factory.createPropertyAssignment(factory.createStringLiteral(key), literalOf(value)),
  );
  return factory.createObjectLiteralExpression(properties);
}

function literalOf(value: string | number): TS.Expression {
  if (typeof value === "string") return factory.createStringLiteral(value);
  // TypeScript writes an enum's -0 as 0. The brackets keep `Step.Back ** 2` from becoming `-1 ** 2`.
  if (value < 0) return factory.createParenthesizedExpression(factory.createPrefixMinus(literalOf(-value)));
  return factory.createNumericLiteral(value);
}
