/**
 * A fixture is a program that prints with `console.log`, a line `// ----`, and then either what the pass makes of
 * the program or the word `unchanged`. `UPDATE_FIXTURES=1` writes the second halves, for new files too.
 *
 * Comments at the top of the program may set these, one to a line:
 *
 *     // first: inline-functions, remove-unused     passes that settle before the one under test
 *     // html: <canvas id=c></canvas>               the page's markup; the program then runs in jsdom
 *     // markup: own                                the passes may change that markup, which then heads the result
 *     // shim: {"c": "2d"}                          what the markup's own script has put in some globals
 *     // afterwards: document.body.click()          a script that runs after the program
 *     // assume: int32                              assumptions that the entry consents to
 *     // decide: {"inline draw": true}              answers in place of the usual ones; "*" is every question
 */
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Script } from "../../src/syntax/ast.js";
import { print } from "../../src/syntax/print.js";
import { pageElements, reservedNames } from "../../src/targets/markup.js";

export const FIXTURES = join(import.meta.dirname, "fixtures");
export const UNCHANGED = "unchanged";
const SEPARATOR = "// ----\n";

export function readFixture(file: string) {
  const [source, expected = ""] = readFileSync(file, "utf8").split(SEPARATOR);
  const setting = (name) => new RegExp(`^// ${name}: (.*)$`, "m").exec(source)?.[1];
  const list = (name) => setting(name)?.split(/,\s*/) ?? [];
  const compiled = { plain: source, linked: source, isModule: true };
  const html = setting("html") ?? "";
  const shim = setting("shim") && JSON.parse(setting("shim"));
  const answers = JSON.parse(setting("decide") ?? "{}");
  return {
    compiled,
    expected: expected.trim(),
    first: list("first"),
    surroundings: { html: setting("html"), afterwards: setting("afterwards") },
    options: {
      environment: {
        elements: pageElements(html),
        reserved: [...reservedNames(html), ...Object.keys(shim ?? {})],
        shim,
        markup: setting("markup") && html,
      },
      assume: list("assume"),
      decide: (key, usual) => answers[key] ?? answers["*"] ?? usual,
    },
    update: (result) => writeFileSync(file, `${source}${SEPARATOR}${result}\n`),
  };
}

export function fixturesOf(folder: string) {
  const directory = join(FIXTURES, folder);
  return (existsSync(directory) ? readdirSync(directory) : []).map((file) => ({
    name: file.replace(/\.js$/, ""),
    ...readFixture(join(directory, file)),
  }));
}

/** The program as text, with a variable's suffix only where its stem alone would be ambiguous. */
export function readable(script: Script): string {
  const text = print(script);
  const names = [...new Set(text.match(/[\w$]+\$\d+\b/g))];
  const stem = (name) => name.replace(/\$\d+$/, "");
  const isAlone = (name) => names.filter((other) => stem(other) === stem(name)).length === 1;
  const code = text.replace(/[\w$]+\$\d+\b/g, (name) => (isAlone(name) ? stem(name) : name)).trim();
  return script.markup === undefined ? code : `// ${script.markup}\n${code}`;
}
