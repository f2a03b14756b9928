/**
 * A decoder needs a few globals, and a golfed program may use every letter. It can still take a letter that the program
 * uses only for locals or properties, or always assigns before reading.
 */
import type { AnyNode, Identifier, Program } from "acorn";
import { groupBy } from "../../support/maps.js";
import { nodesOf, partsOf } from "../../syntax/nodes.js";
import { CODE_IN_MARKUP, namesDeclared, scriptIn, stringsIn, wordsOf } from "./reading.js";

/** With none of these, a program can neither run a string nor reach a global as a property. */
const REACHES_GLOBALS =
  /^(eval|Function|constructor|set(Timeout|Interval|Attribute(NS)?)|this|self|window|globalThis|top|parent|frames|view|defaultView|(currentT|t)arget|import)$/;

/** The names that a node declares for the whole of itself. It leaves out patterns, which is safe. */
function declaredBy(node: AnyNode, bodies: Set<AnyNode>): AnyNode[] {
  if ("params" in node) return node.params;
  if (node.type !== "BlockStatement") return [];
  return node.body.flatMap((statement) =>
    statement.type === "VariableDeclaration" && (statement.kind !== "var" || bodies.has(node))
      ? statement.declarations.map(({ id }) => id)
      : [],
  );
}

/** The names that a statement or an expression is sure to set when it runs, each with the end of its assignment. */
function stores(node?: AnyNode | null): { target: AnyNode; end: number }[] {
  switch (node?.type) {
    case "Program":
      return node.body.flatMap(stores);
    case "ExpressionStatement":
      return stores(node.expression);
    case "SequenceExpression":
      return node.expressions.flatMap(stores);
    case "ForStatement":
      return stores(node.init);
    case "VariableDeclaration":
      return node.declarations.flatMap(({ id, init, end }) => (init ? [{ target: id, end }, ...stores(init)] : []));
    case "AssignmentExpression":
      return node.operator === "=" ? [{ target: node.left, end: node.end }, ...stores(node.right)] : [];
    default:
      return [];
  }
}

/** The names whose global the program may read before it sets it. */
function exposedIn(program: Program, text: string): Set<string> {
  const nodes = nodesOf(program);
  const reaches = [...wordsOf(text)].some((word) => REACHES_GLOBALS.test(word)) || CODE_IN_MARKUP.test(text);
  const exposed = wordsOf(reaches ? stringsIn(nodes).join(" ") : "");
  const bodies = new Set<AnyNode>(nodes.flatMap((node) => ("params" in node ? node.body : [])));
  const properties = new Set<AnyNode>(
    nodes.flatMap((node) => (node.type === "MemberExpression" && !node.computed ? node.property : [])),
  );
  // Text after a store runs after it, except in a function declaration.
  const storesByName = groupBy(stores(program), ({ target }) => target.type === "Identifier" && target.name);
  // Storing in one of these leaves the window's property of that name as it was.
  const lexical = new Set(program.body.flatMap((node) => namesDeclared(node, "lexical")));
  const isSetFirst = (node: Identifier, isHoisted: boolean): boolean => {
    const store = properties.has(node) && lexical.has(node.name) ? undefined : storesByName.get(node.name)?.[0];
    return !!store && !isHoisted && (node === store.target || node.start >= store.end);
  };

  const pending = [{ node: program as AnyNode, locals: new Set<string>(), isHoisted: false }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { node } = next;
    if (node.type === "Identifier") {
      const isHarmless = properties.has(node) ? !reaches : next.locals.has(node.name);
      if (!isHarmless && !isSetFirst(node, next.isHoisted)) exposed.add(node.name);
    }
    const declared = declaredBy(node, bodies).flatMap((id) => (id.type === "Identifier" && !id.name[1] ? id.name : []));
    const locals = declared.length > 0 ? new Set([...next.locals, ...declared]) : next.locals;
    const isHoisted = next.isHoisted || node.type === "FunctionDeclaration";
    for (const child of partsOf(node)) pending.push({ node: child, locals, isHoisted });
  }
  return exposed;
}

/** Only compiles the text. Whatever is a script is also the body of a function, but for a `#!` line. */
function cannotRun(text: string): boolean {
  try {
    new Function(text.replace(/^#!/, "//"));
    return false;
  } catch (error) {
    return error instanceof SyntaxError;
  }
}

/** A packer asks again for each of its candidates. */
let last: { text: string; exposed?: Set<string> } | undefined;

/** Those of some one-letter names that the program uses only as locals or as data, or sets before any use. */
export function borrowable(text: string, letters: readonly string[]): string[] {
  if (last?.text !== text) {
    const program = scriptIn(text);
    last = { text, exposed: program ? exposedIn(program, text) : cannotRun(text) ? new Set() : undefined };
  }
  const { exposed } = last;
  return exposed ? letters.filter((name) => !exposed.has(name)) : [];
}
