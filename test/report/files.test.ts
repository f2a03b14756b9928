import { writeFileSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "vitest";
import { memberBytes, zipFiles } from "../../src/pack/containers/zip.js";
import { report } from "../../src/report/report.js";
import { sum } from "../../src/support/sum.js";
import { Project } from "../temporary-project.js";
import { DEFAULT_SEARCH, ownersOf, reportOn } from "./page-data.js";
import { PAGE_PROJECT } from "./page-project.js";

const { "golf.config.json": config, ...FILES } = PAGE_PROJECT;
const byName = ({ files }) => Object.fromEntries(files.map(({ file, size }) => [basename(file), size]));
const total = (items) => sum(items.map(({ size }) => size));

test.each([
  ["outside the packed text", {}, {}],
  ["inside it", { packsMarkup: true }, { packer: "substitution" }],
])("a page's files add up to the entry, with its markup %s", async (_, choices, settings) => {
  const { root } = new Project({ ...PAGE_PROJECT, "golfed/game.search.json": { ...DEFAULT_SEARCH, choices } });
  const [result] = await report({ cwd: root, verify: false, ...settings });
  const { size, parts, files, members } = result;
  const level = memberBytes("levels/1.json") + '{"name":"first level"}'.length;
  expect(members).toEqual([{ name: "levels/1.json", size: level }]);
  expect(Object.keys(byName(result)).sort()).toEqual(["1.json", "dot.svg", "game.js", "index.html", "style.css"]);
  expect(total(parts)).toBeCloseTo(size);
  expect(total(files)).toBeCloseTo(total(parts.filter(({ name }) => /source|markup|members/.test(name))), 0);
});

test("unpacked, a sheet costs its rules, and an inline script is charged to the page's lines", async () => {
  const { "index.html": page, ...rest } = { ...FILES, "js/game.js": "confirm(1)" };
  const data = await reportOn({ "main.html": page, ...rest }, { packer: "none" });
  expect(byName(data.report)["style.css"]).toBe("h1{letter-spacing:3px}".length);
  expect([ownersOf(data, "pressed"), ownersOf(data, "confirm")]).toEqual(["main.html:9", "game.js:1"]);
});

test("the files of a zip go by their paths in it", async () => {
  const project = new Project({ "golfed/game.search.json": DEFAULT_SEARCH });
  writeFileSync(project.path("game.zip"), await zipFiles(Object.entries(FILES), "quick"));
  const [{ files }] = await report({ cwd: project.root, entries: ["game.zip"], target: "js13k", verify: false });
  const paths = files.map(({ file }) => file.replace(/.*game\.zip\//, ""));
  expect(paths.sort()).toEqual(Object.keys(FILES).sort());
});
