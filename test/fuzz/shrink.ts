import { type Node, parse } from "acorn";
import { generate } from "astring";

/** Replaces the text from `start` up to `end`. */
interface Edit {
  start: number;
  end: number;
  text: string;
}

const LISTS = new Set(["body", "consequent", "cases", "declarations", "properties", "elements", "arguments", "params"]);
const STATEMENT = /Statement$|Declaration$/;
const EXPRESSION = /Expression$|^TemplateLiteral$|^Identifier$/;

function parseModule(code: string): Node {
  return parse(code, { ecmaVersion: "latest", sourceType: "module" });
}

function childrenOf(node: Node): { child: Node; key: string; isListed: boolean }[] {
  return Object.entries(node).flatMap(([key, value]) =>
    [value]
      .flat()
      .filter((child) => typeof child?.type === "string")
      .map((child) => ({ child, key, isListed: Array.isArray(value) })),
  );
}

function descendantsOf(node: Node, found: Node[] = []): Node[] {
  found.push(node);
  for (const value of Object.values(node)) {
    for (const child of Array.isArray(value) ? value : [value]) {
      if (typeof child?.type === "string") descendantsOf(child, found);
    }
  }
  return found;
}

function apply(code: string, { start, end, text }: Edit): string {
  return code.slice(0, start) + text + code.slice(end);
}

/** Simpler texts for one node. Those that do not parse in its place are discarded later. */
function replacementsFor(code: string, node: Node): string[] {
  const textOf = ({ start, end }: Node): string => code.slice(start, end);
  const parts = childrenOf(node).filter(({ key }) => !["callee", "property", "key", "id", "params"].includes(key));
  if (node.type === "BlockStatement") return [textOf(node).slice(1, -1)];
  if (STATEMENT.test(node.type)) {
    const inner = descendantsOf(node).filter((one) => one !== node && STATEMENT.test(one.type));
    const tests = parts.filter(({ child }) => EXPRESSION.test(child.type));
    const withoutLast = inner.length > 0 ? [code.slice(node.start, parts.at(-2)?.child.end ?? node.start)] : [];
    return [...inner.slice(0, 8).map(textOf), ...withoutLast, ...tests.map(({ child }) => `(${textOf(child)});`)];
  }
  if (!EXPRESSION.test(node.type)) return [];
  const operands =
    node.type === "MemberExpression"
      ? []
      : parts.filter(({ child }) => /Expression$|Literal$|^Identifier$/.test(child.type));
  return ["0", "1", ...operands.map(({ child }) => `(${textOf(child)})`)];
}

/** Every edit worth trying, those that remove the most first. */
function editsFor(code: string): Edit[] {
  const edits = descendantsOf(parseModule(code)).flatMap((parent) =>
    childrenOf(parent).flatMap(({ child, key, isListed }): Edit[] => {
      const { start, end } = child;
      const isName =
        child.type === "Identifier" && ["callee", "object", "property", "key", "id", "params"].includes(key);
      const replacements = isName ? [] : replacementsFor(code, child).map((text) => ({ start, end, text }));
      if (!isListed || !LISTS.has(key)) return replacements;
      return [{ start, end: code[end] === "," ? end + 1 : end, text: "" }, ...replacements];
    }),
  );
  const saving = ({ start, end, text }: Edit): number => end - start - text.length;
  return edits.sort((a, b) => saving(b) - saving(a));
}

function reprint(code: string): string | undefined {
  try {
    return generate(parseModule(code));
  } catch {
    return undefined;
  }
}

/** The nodes, then the variables read: every accepted edit lowers this, so shrinking ends. */
function weightOf(code: string): number {
  return descendantsOf(parseModule(code)).reduce((sum, node) => sum + (node.type === "Identifier" ? 1.5 : 1), 0);
}

/** The same program, but reporting any error of the engine's own that one of its `try` statements would hide. */
export function exposingEngineErrors(code: string): string {
  const check = "} catch (error) { if (/.Error$/.test(error?.name)) reportError(error); throw error; } }";
  return descendantsOf(parseModule(code))
    .filter((node) => node.type === "TryStatement")
    .map((node) => childrenOf(node)[0].child)
    .flatMap(({ start, end }): Edit[] => [
      { start, end: start + 1, text: "{ try {" },
      { start: end - 1, end, text: check },
    ])
    .sort((a, b) => b.start - a.start)
    .reduce(apply, code);
}

/** Yields ever smaller versions of a JavaScript program, and is told of each whether it still fails, until no single edit helps. */
export function* shrinking(program: string): Generator<string, void, boolean> {
  let code = program;
  let weight = weightOf(code);
  const tried = new Set<string>();
  for (let before = ""; before !== code; ) {
    before = code;
    let edits = editsFor(code);
    for (let at = 0; at < edits.length; at++) {
      const candidate = reprint(apply(code, edits[at]));
      if (!candidate || tried.has(candidate) || weightOf(candidate) >= weight) continue;
      tried.add(candidate);
      if (!(yield candidate)) continue;
      code = candidate;
      weight = weightOf(code);
      edits = editsFor(code);
      at--;
    }
  }
}
