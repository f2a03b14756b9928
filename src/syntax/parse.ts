/** Text to the normal form that ast.ts describes. */
import { parse as parseWithAcorn } from "acorn";
import type * as ES from "estree";
import {
  type Expression,
  type Fn,
  isFunction,
  isLoop,
  isNamed,
  isStore,
  type Loop,
  type Node,
  type Owner,
  type Script,
  type Statement,
} from "./ast.js";
import { assign, binary, block, identifier, literal, returning, sequence, statement } from "./make.js";
import { type Binding, bindingsOf, hoistedVariables, makeNamesUnique, type Names } from "./names.js";
import { handOver } from "./origins.js";
import { tidy } from "./tidy.js";
import { mapChildren, transform, walk } from "./walk.js";

export function parseProgram(code: string): ES.Program {
  return parseWithAcorn(code, { ecmaVersion: "latest", sourceType: "script" }) as unknown as ES.Program;
}

function asBlock(node: Statement): Statement {
  return node.type === "BlockStatement" ? node : block([node]);
}

function initialiser(body: Statement[]): Fn {
  return { type: "FunctionExpression", id: null, params: [], body: block(body), locals: [] };
}

function makePrivateNamesUnique(body: ES.ClassBody, names: Names): void {
  const keyOf = (node: Node): Node | undefined =>
    "key" in node ? node.key : node.type === "MemberExpression" ? node.property : node;
  const declared = body.body.map(keyOf).flatMap((key) => (key?.type === "PrivateIdentifier" ? key.name : []));
  const renamed = new Map(declared.map((name) => [name, names.fresh(name)]));
  if (renamed.size === 0) return;
  walk(body, (node) => {
    const key = keyOf(node);
    if (key?.type === "PrivateIdentifier") key.name = renamed.get(key.name) ?? key.name;
  });
}

function isReference(node: Node): boolean {
  if (node.type === "ChainExpression") return isReference(node.expression);
  return node.type === "Identifier" || node.type === "MemberExpression";
}

/** Removes the syntax that has a second spelling. */
function desugar(node: Node, names: Names): Node | undefined {
  if (isLoop(node)) Object.assign(node, { body: asBlock(node.body), locals: [] });
  if (node.type === "ClassBody") makePrivateNamesUnique(node, names);
  switch (node.type) {
    case "IfStatement":
      node.consequent = asBlock(node.consequent);
      node.alternate &&= asBlock(node.alternate);
      break;
    case "ArrowFunctionExpression":
      if (node.body.type !== "BlockStatement") node.body = block([returning(node.body)]);
      node.expression = false;
      break;
    case "Property":
      // The parser gives a shorthand's key and value one node.
      if (node.shorthand) {
        const name = (node.key as ES.Identifier).name;
        const isSpecial = name === "__proto__";
        Object.assign(node, {
          shorthand: false,
          computed: isSpecial,
          key: isSpecial ? literal(name) : identifier(name),
        });
      }
      break;
    case "PropertyDefinition":
      node.value &&= initialiser([returning(node.value)]);
      break;
    case "StaticBlock": {
      const key = { type: "PrivateIdentifier", name: names.fresh("block") } as const;
      return { type: "PropertyDefinition", static: true, computed: false, key, value: initialiser(node.body) };
    }
    case "ClassDeclaration": {
      const init = { ...node, type: "ClassExpression", id: identifier(node.id.name) } as const;
      const declarator = { type: "VariableDeclarator", id: node.id, init } as const;
      return { type: "VariableDeclaration", kind: "let", declarations: [declarator] };
    }
    case "Literal":
      // `1e999` has no shorter literal to be printed as.
      if (node.value === Infinity) return binary("/", literal(1), literal(0));
      if (!("regex" in node) && !("bigint" in node)) return { type: "Literal", value: node.value };
      break;
    case "UnaryExpression":
      // `delete (0, o.x)` deletes nothing and gives true, but would if a pass left only `o.x`.
      if (node.operator === "delete" && !isReference(node.argument)) return sequence([node.argument, literal(true)]);
      break;
    case "ExpressionStatement":
      if ("directive" in node) return block([]);
      break;
    case "LabeledStatement": {
      const [before, after] = [node.label.name, names.fresh(node.label.name)];
      walk(node, (inner) => {
        if ("label" in inner && inner.label?.name === before) inner.label = identifier(after);
      });
      break;
    }
    case "DebuggerStatement":
      return block([]);
  }
  return undefined;
}

/** Whether running a definition can do no more than create a function or a class. */
function isDormant(node: Node): boolean {
  if (node.type !== "ClassExpression") return isFunction(node);
  const isPlain = (item: Node): boolean =>
    (item.type === "MethodDefinition" || (item.type === "PropertyDefinition" && !item.static)) && !item.computed;
  return (!node.superClass || node.superClass.type === "Identifier") && node.body.body.every(isPlain);
}

/**
 * The variables that a body stores to before any code that could read them has been mentioned. `own` are the body's
 * variables: a function that is stored anywhere else can be called without a mention.
 */
export function writtenFirst(statements: readonly Statement[], own: ReadonlySet<string>): Set<string> {
  const mentioned = new Set<string>();
  const dormant = new Map<string, Node[]>();
  const written = new Set<string>();
  const mention = (root: Node): void =>
    walk(root, (node) => {
      if (node.type !== "Identifier" || mentioned.has(node.name)) return;
      mentioned.add(node.name);
      dormant.get(node.name)?.forEach(mention);
    });
  for (const node of statements) {
    if (node.type !== "ExpressionStatement" || !isStore(node.expression)) {
      mention(node);
      continue;
    }
    const { left, right } = node.expression;
    if (!isDormant(right) || !own.has(left.name) || mentioned.has(left.name)) mention(right);
    else {
      dormant.set(left.name, [...(dormant.get(left.name) ?? []), right]);
      if (right.type === "ClassExpression" && right.superClass) mention(right.superClass);
    }
    if (!mentioned.has(left.name)) written.add(left.name);
  }
  return written;
}

/** Turns declarations into assignments, and lists each variable in the function or loop that it belongs to. */
function lowerDeclarations(owner: Owner, bindings: Map<string, Binding>, valued: readonly string[] = []): void {
  const body = owner.type === "Program" ? owner : owner.body;
  const parameters = new Set(bindingsOf(owner).map(({ name }) => name));
  const hoisted = new Set(hoistedVariables(body).map(({ name }) => name));
  const locals = new Set(hoisted);
  const isCaptured = ({ name }: ES.Identifier): boolean => bindings.get(name)?.captured === true;
  const declare = (variable: ES.Identifier, loop: Loop | undefined): void => {
    if (loop && isCaptured(variable) && !hoisted.has(variable.name)) loop.locals.push(variable.name);
    else locals.add(variable.name);
  };
  const toAssignments = (node: ES.VariableDeclaration, loop: Loop | undefined): Expression[] => {
    for (const variable of bindingsOf(node)) declare(variable, loop);
    const given = node.declarations.filter(({ init }) => init || node.kind !== "var");
    return given.map(({ id, init }) => assign(id, init ?? literal(undefined)));
  };
  const lowerHead = (node: Loop): void => {
    const head = node.type === "ForStatement" ? node.init : "left" in node ? node.left : undefined;
    if (head?.type !== "VariableDeclaration") return;
    if (head.kind !== "var" && bindingsOf(head).some(isCaptured)) {
      head.kind = "let";
      if (node.type === "ForStatement") for (const item of head.declarations) item.init ??= literal(undefined);
      return;
    }
    const assignments = toAssignments(head, undefined);
    if (node.type === "ForStatement") node.init = sequence(assignments);
    else if ("left" in node) node.left = head.declarations[0].id;
  };

  const hoistFunctions = (lists: Statement[][], loop: Loop | undefined): Statement[] =>
    lists.flatMap((list) =>
      list.flatMap((node, index) => {
        if (node.type !== "FunctionDeclaration") return [];
        list[index] = block([]);
        declare(node.id, loop);
        return statement(assign(node.id, { ...node, type: "FunctionExpression", id: null }));
      }),
    );

  const visit = (node: Node, loop: Loop | undefined): Node | undefined => {
    if (isNamed(node, "undefined")) return handOver(node, literal(undefined));
    if (node.type === "FunctionExpression" || node.type === "ClassExpression") {
      if (node.id && bindings.get(node.id.name)?.mentions === 1) node.id = null;
    }
    if (isFunction(node)) return void lowerDeclarations(node, bindings);
    if (node.type === "BlockStatement" || node.type === "Program") {
      node.body.unshift(...hoistFunctions([node.body as Statement[]], loop));
    } else if (node.type === "SwitchStatement") {
      const functions = hoistFunctions(
        node.cases.map(({ consequent }) => consequent),
        loop,
      );
      if (functions.length > 0) return visitChildren(block([...functions, node]), loop);
    } else if (node.type === "VariableDeclaration") {
      return visitChildren(block(toAssignments(node, loop).map(statement)), loop);
    } else if (isLoop(node)) {
      lowerHead(node);
      mapChildren(node, (child) =>
        child.type === "VariableDeclaration"
          ? visitChildren(child, loop)
          : visit(child, child === node.body ? node : loop),
      );
      return undefined;
    }
    return visitChildren(node, loop);
  };
  const visitChildren = (node: Node, loop: Loop | undefined): Node => {
    mapChildren(node, (child) => visit(child, loop));
    return node;
  };

  if (owner.type === "Program") visit(owner, undefined);
  else visitChildren(owner, undefined);
  tidy(body);
  const statements = body.body as Statement[];
  const written = writtenFirst(statements, new Set([...locals].filter((name) => !valued.includes(name))));
  const unset = [...hoisted].filter((name) => !written.has(name) && !parameters.has(name) && !valued.includes(name));
  statements.unshift(...unset.map((name) => statement(assign(name, literal(undefined)))));
  owner.locals = [...locals].filter((name) => !parameters.has(name));
}

/**
 * Takes over a parsed program. Variables named in `keep` keep their names where they can. The `var`s in `predefined`
 * have a value already, and so do not start as undefined.
 */
export function normalise(
  program: ES.Program,
  names: Names,
  keep: ReadonlySet<string> = new Set(),
  predefined: readonly ES.Identifier[] = [],
): Script {
  names.avoid(program);
  transform(program, (node) => handOver(node, desugar(node, names)));
  const script = program as Script;
  const bindings = makeNamesUnique(program, names, keep);
  lowerDeclarations(
    script,
    bindings,
    predefined.map(({ name }) => name),
  );
  return script;
}
