/** From a compiled program and a structure to a template. */

import type { Environment } from "../analysis/environment.js";
import type { Compiled } from "../compile/compiled.js";
import { unquoted } from "../compile/inline.js";
import type { CostOptions, PackerName } from "../pack/index.js";
import type { Assumption } from "../passes/assumptions.js";
import { golf } from "../passes/index.js";
import type { Leftover } from "../passes/leftovers.js";
import type { Trace } from "../passes/pass.js";
import { minifyOnly } from "../passes/terser/index.js";
import { type Traded, Trader, tradesFor } from "../passes/trades/index.js";
import { getOrInsert } from "../support/maps.js";
import type { Script } from "../syntax/ast.js";
import { asBody } from "../targets/dwitter.js";
import { type TargetName, targetNamed } from "../targets/index.js";
import { handlerWords, pageElements } from "../targets/markup.js";
import { costFor, reservedBy, wayOf } from "../targets/pack-entry.js";
import { render } from "./derive.js";
import { fixedTemplate, templateOf } from "./spell/index.js";
import type { Template } from "./template.js";

/** The rewrites that go against their pass's best guess, by key. */
export type Structure = Record<string, boolean>;

/** Everything that decides an entry's bytes, apart from the search's choices. */
export interface Recipe {
  compiled: Compiled;
  /** Default: html. */
  target?: TargetName;
  /** The markup that precedes the script, which may be a shim's. */
  html: string;
  packer: PackerName;
  /** The most seconds that the mixing packer's decoder may take. */
  startup?: number;
  assume: readonly Assumption[];
  /** Property names that `own-names` leaves. */
  keepNames?: readonly string[];
  /** Passes to leave out. */
  without?: readonly string[];
  /** Asks for a template with origins. It changes no byte. */
  trace?: Trace;
}

/** The packers that give a long text to a context mixer. */
const MIXERS: PackerName[] = ["auto", "mixing", "roadroller"];
/** From this many nodes, or about 12 KB of text, those pack a program smaller in the regular style. */
const REGULAR_FROM = 5000;

export interface Stage {
  name: string;
  code: string;
}

export function environmentOf(
  recipe: Pick<Recipe, "html" | "target" | "keepNames"> & Partial<Pick<Recipe, "compiled">>,
): Environment {
  const { html, compiled: { site } = {} } = recipe;
  const target = targetNamed(recipe.target);
  const elements = pageElements(html);
  const loadsScript = elements.some(({ tag, attributes }) => tag === "script" && attributes?.includes("src"));
  return {
    elements,
    reserved: reservedBy(target, html, site),
    code: [...handlerWords(html), ...(site?.otherWords ?? [])],
    hasOtherScripts: site?.hasOtherScripts ?? loadsScript,
    keptNames: recipe.keepNames,
    shim: target.shim?.globals,
    perFrame: target.shim?.perFrame,
  };
}

/** The markup that the passes may change. A contest's own is not the entry's, and some pages count their script. */
export function changeableMarkup({ target, html, compiled }: Recipe): string | undefined {
  const { shim, extension } = targetNamed(target);
  return shim || extension === ".js" || compiled.site?.page?.placeholder ? undefined : html;
}

const traders = new WeakMap<Compiled, Map<string, Trader>>();

/** A recipe's program and its reference, with the trades that it consents to. */
export function tradedOf(recipe: Recipe): Traded {
  const { compiled, target, html, assume } = recipe;
  const known = traders.get(compiled) ?? new Map<string, Trader>();
  traders.set(compiled, known);
  // A contest's own page may gain a doctype, whatever its shim has today.
  const isQuirky = targetNamed(target).extension !== ".js" && !/<!doctype/i.test(html);
  const create = (): Trader => new Trader(compiled, environmentOf(recipe), { html, isQuirky });
  return getOrInsert(known, `${target} ${html}`, create).under(assume);
}

/** The text of a program that the passes cannot follow. The packer quotes it, if it still needs that. */
export function plainOf(recipe: Recipe): string {
  const code = unquoted(tradedOf(recipe).compiled.plain);
  return targetNamed(recipe.target).shim?.perFrame ? asBody(code) : code;
}

/** One structure of a program, with every spelling of it. */
export interface Variant {
  template: Template;
  /** The markup before the script, as the passes left it. */
  html: string;
  /** Every decision that the passes asked for, with the answer that they got. */
  answers: Map<string, boolean>;
  /** The assumptions that the passes asked about, and the trades that may apply. */
  asked: Set<Assumption>;
  /** What the passes had to leave as it was written. */
  leftovers: Leftover[];
  stages: Stage[];
  /** What the search goes by. */
  cost: CostOptions;
}

export function variantOf(recipe: Recipe, structure: Structure, withStages: boolean): Variant {
  const { html, assume, without } = recipe;
  const { compiled } = tradedOf(recipe);
  const target = targetNamed(recipe.target);
  const way = wayOf(target, recipe.packer);
  const environment = { ...environmentOf(recipe), markup: changeableMarkup(recipe) };
  const answers = new Map<string, boolean>();
  const asked = new Set(tradesFor(recipe.compiled).map(({ name }) => name));
  const onAsk = (assumption: Assumption): void => void asked.add(assumption);
  const leftovers: Leftover[] = [];
  const stages: Stage[] = [{ name: "linked", code: compiled.linked }];
  const decide = (key: string, usual: boolean): boolean => {
    answers.set(key, Object.hasOwn(structure, key) ? structure[key] : usual);
    return answers.get(key) as boolean;
  };
  // The last stage is the template's own text, so only the one before terser needs a template of its own.
  const beforeTerser = (tree: Script): void =>
    void stages.push({ name: "passes", code: render(templateOf(tree, environment, answers.get("regular"))) });
  // The search does not flip this like other decisions, so it is among the answers only when it is given.
  const script =
    (structure.passes !== false || decide("passes", true)) &&
    golf(compiled, {
      environment,
      assume,
      without,
      regularFrom: MIXERS.includes(way.packer) ? REGULAR_FROM : undefined,
      decide,
      onAsk,
      onLeft: (leftover) => leftovers.push(leftover),
      trace: recipe.trace,
      beforeTerser: withStages ? beforeTerser : undefined,
    });
  if (script) {
    const template = templateOf(script, environment, answers.get("regular"));
    const text = render(template);
    const markup = script.markup ?? html;
    stages.push({ name: answers.get("terser") ? "terser" : "passes", code: text });
    // A decoder that runs on every frame would overwrite a variable that lasts.
    const cost = { ...costFor(target, markup, way, text, compiled.site), writesBeforeReading: !environment.perFrame };
    return { template, html: markup, answers, asked, leftovers, stages, cost };
  }
  const cost = costFor(target, html, way, undefined, compiled.site);
  const plain = plainOf(recipe);
  // Code that is already golfed by hand may pack better as it is.
  const minified = without?.includes("terser") ? undefined : minifyOnly(plain).code;
  const isMinified = minified !== undefined && decide("terser", minified.length < plain.trim().length);
  if (isMinified) stages.push({ name: "terser", code: minified });
  return {
    template: fixedTemplate(isMinified ? minified : plain.trim()),
    html,
    answers,
    asked,
    leftovers,
    stages,
    cost,
  };
}
