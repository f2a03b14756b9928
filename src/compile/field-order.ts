/**
 * With `useDefineForClassFields` and a target below ES2022, TypeScript gives a class's parameter properties their values
 * before its fields. Native fields come first, so where one may read `this`, the values move into the constructor:
 *
 *     area = this.side ** 2;          →  area;
 *     constructor(public side) {}     →  constructor(public side) { this.area = this.side ** 2; }
 *
 * Each field is still declared, so the store finds an own property and runs no inherited setter.
 */
import type TS from "typescript";
import { type NodeEdits, nodesOf } from "./tree-edits.js";
import { ts } from "./typescript.js";

const { factory, SyntaxKind } = ts;

type Field = TS.PropertyDeclaration & { initializer: TS.Expression };
type Constructor = TS.ConstructorDeclaration & { body: TS.Block };

function isField(member: TS.Node): member is Field {
  if (!ts.isPropertyDeclaration(member) || !member.initializer) return false;
  return !member.modifiers?.some(({ kind }) => kind === SyntaxKind.StaticKeyword);
}

function isConstructor(member: TS.Node): member is Constructor {
  return ts.isConstructorDeclaration(member) && member.body !== undefined;
}

export function fieldOrderEdits(sources: readonly TS.SourceFile[]): NodeEdits {
  const classes = nodesOf(sources)
    .filter(ts.isClassLike)
    .filter(({ members }) => {
      const parameters = members.find(isConstructor)?.parameters ?? [];
      const values = members.filter(isField).map(({ initializer }) => initializer);
      return (
        parameters.some((parameter) => ts.isParameterPropertyDeclaration(parameter, parameter.parent)) &&
        nodesOf(values).some(({ kind }) => kind === SyntaxKind.ThisKeyword || kind === SyntaxKind.SuperKeyword)
      );
    });
  return new Map(classes.map((node) => [node, (edited) => reordered(edited as TS.ClassLikeDeclaration)]));
}

function reordered(node: TS.ClassLikeDeclaration): TS.Node {
  const stores = node.members.filter(isField).map(storeOf);
  const members = node.members.map((member) => {
    if (isConstructor(member)) return withStores(member, stores);
    if (!isField(member)) return member;
    return factory.updatePropertyDeclaration(member, member.modifiers, member.name, undefined, member.type, undefined);
  });
  const { modifiers, name, typeParameters, heritageClauses } = node;
  return ts.isClassDeclaration(node)
    ? factory.updateClassDeclaration(node, modifiers, name, typeParameters, heritageClauses, members)
    : factory.updateClassExpression(node, modifiers, name, typeParameters, heritageClauses, members);
}

function storeOf(field: Field): TS.Statement {
  const { name, initializer } = field;
  const target = ts.isMemberName(name)
    ? factory.createPropertyAccessExpression(factory.createThis(), name)
    : factory.createElementAccessExpression(
        factory.createThis(),
        ts.isComputedPropertyName(name) ? name.expression : name,
      );
  return ts.setTextRange(factory.createExpressionStatement(factory.createAssignment(target, initializer)), field);
}

/** Inserts the assignments after `super(…)`. TypeScript later puts those of parameter properties before them. */
function withStores(node: Constructor, stores: TS.Statement[]): TS.ClassElement {
  const { statements } = node.body;
  const callsSuper = (statement: TS.Statement): boolean =>
    ts.isExpressionStatement(statement) &&
    ts.isCallExpression(statement.expression) &&
    statement.expression.expression.kind === SyntaxKind.SuperKeyword;
  const body = factory.updateBlock(node.body, statements.toSpliced(statements.findIndex(callsSuper) + 1, 0, ...stores));
  return factory.updateConstructorDeclaration(node, node.modifiers, node.parameters, body);
}
