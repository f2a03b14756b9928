import { existsSync, readFileSync } from "node:fs";
import { build } from "vite";
import { expect, test } from "vitest";
import { unzipFiles } from "../../src/pack/containers/zip";
import golf from "../../src/vite";
import { image, NOISE } from "../compile/asset-files";
import { Project } from "../temporary-project";

const FILES = {
  "index.html": '<body><script type="module" src="/src/main.js"></script>',
  "src/main.js": `import "./look.css"; import small from "./a.png"; import large from "./b.jpg"; import level from "level:1";
for (const src of [small, large]) document.body.append(Object.assign(new Image(), { src }));
import("./late.js").then(({ show }) => show(level));`,
  "src/late.js": "export const show = (text) => { document.title = text; };",
  "src/look.css": "body { margin: 7px }",
  "src/a.png": image(),
  "src/b.jpg": NOISE,
  "public/extra.bin": "extra",
};

const levels = {
  name: "levels",
  resolveId: (id) => (id === "level:1" ? "\0level" : undefined),
  load: (id) => (id === "\0level" ? 'export default "from a plugin"' : undefined),
};

function viteBuild(project, options) {
  const plugins = [levels, golf({ effort: "quick", packer: "none", verify: false, output: "game.zip", ...options })];
  return build({ root: project.root, configFile: false, logLevel: "silent", plugins });
}

test("Vite's output becomes a zip, with what the project's own plugins made", async () => {
  const project = new Project(FILES);
  await viteBuild(project, { budget: 20_000 });
  const files = unzipFiles(readFileSync(project.path("game.zip")));
  expect([...files.keys()]).toEqual(["index.html", "a", "extra.bin"]);
  for (const part of ["from a plugin", "margin:7px", "data:image/png"])
    expect(Buffer.from(files.get("index.html")).toString()).toContain(part);
});

test("an entry over its budget fails Vite's build, and a failed build makes none", async () => {
  await expect(viteBuild(new Project({ "index.html": "<p>Hello" }), { budget: 10 })).rejects.toThrow(/over/);
  const broken = new Project({ ...FILES, "src/late.js": "(", "dist/index.html": "<p>Old" });
  await expect(viteBuild(broken)).rejects.toThrow(/late\.js/);
  expect(existsSync(broken.path("game.zip"))).toBe(false);
});
