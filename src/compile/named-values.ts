/** Where the author's files define values by name, and where they use them. */

import type TS from "typescript";
import { unlessTooDeep } from "../syntax/depth.js";
import { elementsIn } from "../syntax/html-elements.js";
import { parsePage } from "./page/document.js";
import { isRunnable } from "./page/scripts.js";
import { isCode, isPage } from "./source-kinds.js";
import { placesIn, type SourceFile, type SourcePlace } from "./source-map.js";
import { parseIfShallow, ts } from "./typescript.js";

/** A variable, a property or an enum's member that is never assigned again, and is no function or class. */
export interface NamedValue {
  name: string;
  place: SourcePlace;
  /** Whether it is written as a number or a string. */
  isLiteral: boolean;
  uses: SourcePlace[];
}

/** A page with all but its inline scripts blanked out, so that offsets stay. */
function scriptsIn({ file, text }: SourceFile): string {
  let code = "";
  for (const { sourceCodeLocation: tags } of elementsIn(parsePage(text, file)).filter(isRunnable)) {
    const [start, end] = [tags?.startTag?.endOffset ?? 0, tags?.endTag?.startOffset ?? 0];
    if (start > code.length) code = `${code.padEnd(start - 2)}\n;${text.slice(start, end)}`;
  }
  return code;
}

/** A checker that knows these files and no others, not even the standard library. */
function checkerOf(sources: readonly TS.SourceFile[]): TS.TypeChecker {
  const byName = new Map(sources.map((source) => [source.fileName, source]));
  const options: TS.CompilerOptions = {
    allowJs: true,
    noLib: true,
    types: [],
    module: ts.ModuleKind.Preserve,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  };
  const host: TS.CompilerHost = {
    ...ts.createCompilerHost(options),
    getSourceFile: (name) => byName.get(name),
    fileExists: (name) => byName.has(name),
    directoryExists: undefined,
  };
  return ts.createProgram([...byName.keys()], options, host).getTypeChecker();
}

function identifiersIn(source: TS.SourceFile): TS.Identifier[] {
  // Golfed code nests too deeply for recursion.
  const nodes: TS.Node[] = [source];
  for (const node of nodes) {
    if (!ts.isImportDeclaration(node) && !ts.isExportDeclaration(node) && !ts.isTypeNode(node))
      node.forEachChild((child) => void nodes.push(child));
  }
  return nodes.filter(ts.isIdentifier).sort((a, b) => a.pos - b.pos);
}

/** Undefined unless `name` is where a value is defined. */
function definedBy(name: TS.Identifier): Pick<NamedValue, "isLiteral"> | undefined {
  const { parent } = name;
  if (ts.isEnumMember(parent) && parent.name === name) return { isLiteral: true };
  const holds = ts.isVariableDeclaration(parent) || ts.isPropertyAssignment(parent) || ts.isPropertyDeclaration(parent);
  const value = holds && parent.name === name ? parent.initializer : undefined;
  if (!value || ts.isFunctionLike(value) || ts.isClassLike(value)) return undefined;
  return { isLiteral: ts.isLiteralExpression(ts.isPrefixUnaryExpression(value) ? value.operand : value) };
}

function isAssigned(name: TS.Identifier): boolean {
  const target = ts.isPropertyAccessExpression(name.parent) && name.parent.name === name ? name.parent : name;
  const { parent } = target;
  const { FirstAssignment, LastAssignment, PlusPlusToken, MinusMinusToken } = ts.SyntaxKind;
  if (ts.isPrefixUnaryExpression(parent) || ts.isPostfixUnaryExpression(parent))
    return parent.operator === PlusPlusToken || parent.operator === MinusMinusToken;
  if (!ts.isBinaryExpression(parent) || parent.left !== target) return false;
  return FirstAssignment <= parent.operatorToken.kind && parent.operatorToken.kind <= LastAssignment;
}

function symbolOf(checker: TS.TypeChecker, name: TS.Identifier): TS.Symbol | undefined {
  const { parent } = name;
  const symbol = ts.isShorthandPropertyAssignment(parent)
    ? checker.getShorthandAssignmentValueSymbol(parent)
    : checker.getSymbolAtLocation(name);
  return symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

/** A property that nothing is seen to use is left out, since code may reach it in ways that types do not show. */
export function namedValuesIn(files: readonly SourceFile[]): NamedValue[] {
  const parsed = files.flatMap((source) => {
    const file = source.file.replaceAll("\\", "/");
    const [name, code] = isPage(file) ? [`${file}.js`, scriptsIn(source)] : [file, source.text];
    const tree = isCode(name) ? parseIfShallow(name, code, ts.ScriptTarget.Latest, true) : undefined;
    return tree ? { tree, placeAt: placesIn(source) } : [];
  });
  const names = parsed.flatMap(({ tree, placeAt }) =>
    identifiersIn(tree).map((name) => ({ name, place: placeAt(name.getStart(tree)) })),
  );
  const values = new Map<TS.Node | undefined, NamedValue>();
  for (const { name, place } of names) {
    const defined = definedBy(name);
    if (defined) values.set(name.parent, { name: name.text, place, ...defined, uses: [] });
  }
  const followUses = (): true => {
    const checker = checkerOf(parsed.map(({ tree }) => tree));
    for (const { name, place } of names) {
      if (definedBy(name)) continue;
      const definition = symbolOf(checker, name)?.valueDeclaration;
      if (isAssigned(name)) values.delete(definition);
      else values.get(definition)?.uses.push(place);
    }
    return true;
  };
  if (values.size === 0 || !unlessTooDeep(followUses)) return [];
  return [...values].flatMap(([node, value]) =>
    value.uses.length > 0 || (node && ts.isVariableDeclaration(node)) ? value : [],
  );
}
