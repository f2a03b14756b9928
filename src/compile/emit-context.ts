/**
 * What TypeScript writes for a file depends on the other files in two ways: it drops imports that are only types, and
 * puts in the values of enums. So while those are the same, a file that has not been edited need not be emitted again.
 */
import { createHash } from "node:crypto";
import type TS from "typescript";
import { nodesOf } from "./tree-edits.js";
import { ts } from "./typescript.js";

/** The statements that decide what a name in another file stands for. */
const LINKING = [
  ts.isImportDeclaration,
  ts.isImportEqualsDeclaration,
  ts.isExportDeclaration,
  ts.isExportAssignment,
  ts.isModuleDeclaration,
  ts.isEnumDeclaration,
];

function outlineOf(source: TS.SourceFile, checker: TS.TypeChecker): unknown[] {
  const statements = source.statements.filter((statement) => LINKING.some((is) => is(statement)));
  const module = checker.getSymbolAtLocation(source);
  const exported = (module ? checker.getExportsOfModule(module) : []).map((symbol) => {
    const { flags } = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    return [symbol.name, flags];
  });
  const members = source.text.includes("enum") ? nodesOf([source]).filter(ts.isEnumMember) : [];
  const values = members.map((member) => checker.getConstantValue(member));
  return [source.fileName, statements.map((statement) => statement.getText(source)), exported, values];
}

/** A text that differs if a file's output may, though the file's own text and edits do not. */
export function emitContextOf(program: TS.Program): string {
  const options = program.getCompilerOptions();
  const sources = program.getSourceFiles().filter((source) => !program.isSourceFileDefaultLibrary(source));
  // Decorators' metadata spells out types, which any line may change.
  const seen = sources.map((source) =>
    options.emitDecoratorMetadata ? [source.fileName, source.text] : outlineOf(source, program.getTypeChecker()),
  );
  return createHash("sha256")
    .update(JSON.stringify([options, seen]))
    .digest("base64");
}
