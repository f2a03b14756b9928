import type * as ES from "estree";
import type { Analysis } from "../../analysis/analysis.js";
import type { Fn, Node, Statement } from "../../syntax/ast.js";
import type { Fragment } from "../template.js";
import type { Arrange, Choices } from "./choices.js";
import type { Results } from "./results.js";
import type { Slots } from "./slots.js";

/** What the writers of calls, functions, literals, objects and statements ask of each other. */
export interface Speller {
  readonly analysis: Analysis;
  /** Also offers the longer spellings that the regular style takes. */
  readonly isRegular: boolean;
  readonly choices: Choices;
  readonly slots: Slots;
  readonly results: Results;
  readonly statements: { list(statements: readonly Statement[], isLast: boolean): Fragment };
  readonly functions: {
    parameterOrder(fn: Fn): Arrange;
    method(item: ES.MethodDefinition, fn: Fn): Fragment;
  };
  readonly literals: { string(node: Node, text: string, quotes: string): Fragment };
  readonly objects: { key(node: ES.Property | ES.AssignmentProperty | ES.MethodDefinition): Fragment };
  /** A node in a place that needs at least the given level of precedence. */
  at(node: Node, level: number): Fragment;
  /** Each node in a place of that level, by default that of an item in a list. */
  each(nodes: readonly Node[], level?: number): Fragment[];
  /** Nodes with commas between them. Null is a hole in an array. */
  list(nodes: readonly (Node | null)[]): Fragment[];
  /** Notes, for a traced program, that a fragment spells a node. */
  from(node: Node, fragment: Fragment): Fragment;
}
