import { Analysis } from "../../analysis/analysis.js";
import type { Environment } from "../../analysis/environment.js";
import { nothingUnseen, type Script } from "../../syntax/ast.js";
import { standAlone, TIME } from "../../syntax/frame.js";
import { withMarkup } from "../../targets/markup.js";
import type { Fragment, Template } from "../template.js";
import { joined } from "./choices.js";
import { ProgramSpeller } from "./expressions.js";

/** With more nodes than this, two braces cost too little to weigh against the risk of not being packed. */
const LONG_PROGRAM = 2000;

/** Strict code can assign to a global only once it exists. */
function createGlobals({ analysis, slots }: ProgramSpeller): Fragment {
  const { scopes } = analysis;
  const needed = [...scopes.variables.values()].filter(
    (variable) => slots.storage.isGlobal(variable) && variable.writes.some((write) => scopes.isStrict(write)),
  );
  if (needed.length === 0) return "";
  const stores = [...needed.map(({ name }) => [slots.named(name), "="]), "0"];
  return analysis.environment.perFrame ? [`${TIME}||(`, stores, ");"] : [stores, ";"];
}

/** Every spelling of a golfed program, as sloppy code with as few declarations as can be. */
export function templateOf(program: Script, environment: Environment, isRegular = false): Template {
  const { script, frame } = environment.perFrame ? standAlone(program) : { script: program, frame: undefined };
  const speller = new ProgramSpeller(new Analysis(script, withMarkup(environment, program.markup)), isRegular);
  const locals = speller.slots.declaredIn(frame ?? script);
  // A `let` could clash with the parameter of the function whose body this is.
  const declaration = locals.length > 0 ? [frame ? "var " : "let ", joined(locals, ","), ";"] : "";
  const code = [declaration, createGlobals(speller), speller.statements.list((frame?.body ?? script).body, true)];
  const { variables, declarations, codeWords, sharesWindow } = script.unseen ?? nothingUnseen();
  // Code in strings sees a top-level `let`, though not one in a block. The packers refuse a text in which it might.
  const isLong = speller.analysis.scopes.nodes.length > LONG_PROGRAM;
  const hides = declaration && !frame && (sharesWindow || codeWords.length > 0 || isLong);
  const kept = [...declarations, ...(variables.length > 0 ? [`var ${variables.join()};`] : [])];
  const root = [...kept, ...(hides ? ["{", code, "}"] : code)];
  const { list: choices, orders } = speller.choices;
  return { root, names: speller.slots.names, choices, orders, origins: speller.origins, isRegular };
}

/** A text that has only the one spelling. */
export function fixedTemplate(text: string): Template {
  return { root: text, names: [], choices: [], orders: [] };
}
