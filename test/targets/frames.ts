/** Compares a dweet with its golfed forms over several frames, with no browser. */
import { parse } from "acorn";
import { WINDOW_NAMES } from "../../src/analysis/browser/globals.js";
import { golf } from "../../src/passes/index.js";
import { render } from "../../src/search/index.js";
import { templateOf } from "../../src/search/spell/index.js";
import { environmentOf } from "../../src/search/variant.js";
import { Random } from "../../src/support/random.js";
import { dwitter } from "../../src/targets/dwitter.js";
import { formatOutcome, runVariant } from "../fuzz/run.js";
import { randomChoices } from "../fuzz/variants.js";

export function framesOf(body: string): string {
  const shim = `S=Math.sin;function u(t){\n${body}\n}`;
  return formatOutcome(runVariant(`${shim};for(const time of[0,.5,1])u(time)`));
}

/** The usual spelling and two at random. With an odd seed, the passes' decisions are random too. */
export function golfedDweets(linked: string, seed: number, isModule = true): string[] {
  const compiled = { plain: linked, linked, isModule };
  const environment = environmentOf({ compiled, target: "dwitter", html: dwitter.shim.markup });
  const random = new Random(seed);
  const answers = new Map();
  const decide = (key, usual) => {
    if (!answers.has(key)) answers.set(key, seed % 2 ? random.next() < 0.6 : usual);
    return answers.get(key);
  };
  const script = golf(compiled, { environment, assume: [], decide });
  if (!script) return [];
  const template = templateOf(script, environment);
  return [{}, randomChoices(template, random), randomChoices(template, random)].map((choices) =>
    render(template, choices),
  );
}

/** The program with each plain top-level variable made to last, and set only on the first frame. */
export function withLastingVariables(linked: string): string {
  const parts = parse(linked, { ecmaVersion: "latest" }).body.map((node) => {
    const text = linked.slice(node.start, node.end);
    const [only, more] = node.type === "VariableDeclaration" ? node.declarations : [];
    const isPlain = only?.init && !more && only.id.type === "Identifier" && !WINDOW_NAMES.has(only.id.name);
    return isPlain ? `if (!t) ${linked.slice(only.start, only.end)};` : text;
  });
  return parts.join("\n");
}
