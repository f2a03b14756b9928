import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { z } from "zod";
import { loadConfig } from "../../src/project/config";
import { configSchema } from "../../src/project/config-schema";
import { Project } from "../temporary-project";

const source = "game/main.ts";

function load(entries) {
  const files = { [source]: "", "game/replays/b.json": "", "game/replays/a.json": "", "more/c.json": "" };
  const project = new Project({ ...files, "golf.config.json": { entries } });
  return { project, entries: loadConfig(project.root) };
}

test("replays come from beside the source unless globs are given", () => {
  const { project, entries } = load({
    beside: { source },
    "given | too": { source, replays: ["more/*.json", "game/replays/*", "!**/b.json"] },
    none: { source, replays: [] },
  });
  expect(entries.map(({ replays }) => replays)).toEqual([
    [project.path("game/replays/a.json"), project.path("game/replays/b.json")],
    [project.path("game/replays/a.json"), project.path("more/c.json")],
    [],
  ]);
});

test.each([
  [{ "../up": { source } }, /:3:5: .*used as a file name/],
  [{ "a\\b": { source } }, /used as a file name/],
  [{ "": { source } }, /used as a file name/],
  [{ game: { source }, Game: { source } }, /entries\.Game: .*only in case/],
  [{}, /Add an entry/],
  [{ game: {} }, /entries\.game\.source: This key is missing/],
  [{ game: { source: "more/c.json" } }, /Name a \.ts or \.js file/],
  [{ game: { source, budget: "1023" } }, /:5:7: entries\.game\.budget: .*number/],
  [{ game: { source, assume: ["int64"] } }, /assume\[0\]: "int64" is not one of: int32/],
  [{ game: { source, budjet: 9 } }, /entries\.game\.budjet: Unknown key\.\n {2}Did you mean "budget"\?/],
  [{ game: { source, minify: true } }, /Remove it, or use one of: source, target, html, budget/],
  [{ game: { source, target: "JS13kb" } }, /entries\.game\.target: .*Did you mean "js13k"\?/],
  [{ game: { source, target: "js1k", html: "<p>" } }, /:6:7: entries\.game\.html: .*Remove this key/],
  [{ game: { source, html: "<canvas id=c" } }, /html: A script after this markup would not run/],
  [{ game: { source, replays: ["gone/*.json"] } }, /No file matches gone\/\*\.json/],
])("refuses %j", (entries, message) => {
  expect(() => load(entries)).toThrow(message);
});

test("config.schema.json is what the config's own schema gives; UPDATE_FIXTURES=1 rewrites it", () => {
  const file = new URL("../../config.schema.json", import.meta.url);
  const generated = z.toJSONSchema(configSchema("."), { io: "input", target: "draft-7" });
  // These two keys tell VS Code what else the config allows.
  const schema = { ...generated, allowComments: true, allowTrailingCommas: true };
  if (process.env.UPDATE_FIXTURES) writeFileSync(file, `${JSON.stringify(schema, null, 2)}\n`);
  expect(JSON.parse(readFileSync(file, "utf8"))).toEqual(schema);
  const keys = Object.entries(schema.properties.entries.additionalProperties.properties);
  expect(keys.filter(([, key]) => !key.description)).toEqual([]);
});
