import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { report } from "../../src/report/report";
import { Project } from "../temporary-project";

/** Choices that are all defaults, so that a report needs no search. */
export const DEFAULT_SEARCH = { version: 1, digest: "" };

/** Reports on the first of some files, and gives what the page is told. */
export async function reportOn(files, options = {}, structure = {}) {
  const project = new Project({ ...files, "golfed/main.search.json": { ...DEFAULT_SEARCH, structure } });
  const [result] = await report({
    cwd: project.root,
    entries: [Object.keys(files)[0]],
    verify: false,
    passes: false,
    ...options,
  });
  return JSON.parse(/id="data">(.*)<\/script>/.exec(readFileSync(resolve(result.file), "utf8"))[1]);
}

/** Every line, or function, that owns a character of some golfed text. */
export function ownersOf({ code, owners, ownerAt, report }, text, kind = "line") {
  if (!code.includes(text)) throw new Error(`${text} is not in ${code}`);
  const names = new Set();
  for (let at = code.indexOf(text); at >= 0; at = code.indexOf(text, at + 1)) {
    for (const owner of ownerAt.slice(at, at + text.length)) {
      const [line, fn] = owner < 0 ? [] : [report.lines[owners[owner][0]], report.functions[owners[owner][1]]];
      names.add(!line ? "glue" : kind === "line" ? `${basename(line.file)}:${line.line}` : fn.name);
    }
  }
  return [...names].join(" ");
}
