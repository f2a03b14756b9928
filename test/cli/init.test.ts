import { existsSync, readFileSync } from "node:fs";
import { list } from "tar";
import { expect, test } from "vitest";
import { build } from "../../src/project/build";
import { init } from "../../src/project/init";
import { TARGET_NAMES } from "../../src/targets/names";
import { Project } from "../temporary-project";

const naming = (golf) => ({ "package.json": `\uFEFF${JSON.stringify({ devDependencies: { golf } })}` });
const BY_URL = naming("git+https://example.com/golf.git");

// The two with the least room, the default, and the one with a page. `npm run typecheck` covers them all.
test.each(["html", "dwitter", "tweet", "js13k"])("the %s starter builds within its budget", async (target) => {
  const project = new Project(BY_URL);
  init({ cwd: project.root, target });
  const [result] = await build({ cwd: project.root, effort: "quick", workers: 1, verify: false });
  expect(result).toMatchObject({ target, budget: expect.any(Number), failures: [] });
});

test.each(TARGET_NAMES)("nothing in the %s starter makes npm fetch a package named golf", (target) => {
  const project = new Project(BY_URL);
  const { written } = init({ cwd: project.root, target });
  for (const file of written) expect(project.read(file), file).not.toMatch(/npx (?!--no-install)|npm i\w* .*golf/);
  expect(existsSync(project.path(JSON.parse(project.read("golf.config.json")).$schema))).toBe(true);
});

test("a new project names a copy of golf that it holds", () => {
  const project = new Project();
  expect(init({ cwd: project.root }).install).toBe("npm install");
  const file = project.path(JSON.parse(project.read("package.json")).devDependencies.golf.replace("file:", ""));
  const paths = [];
  list({ file, sync: true, onReadEntry: ({ path }) => paths.push(path) });
  const needed = ["package.json", "dist/cli/main.js", "starters/golf.yml", "src/support/web/theme.css"];
  expect(paths).toEqual(expect.arrayContaining(needed.map((path) => `package/${path}`)));
  expect(paths.filter((path) => /node_modules|\/test\//.test(path))).toEqual([]);
});

test.each([
  ["git+file:///somewhere/golf", true],
  ["file:../golf", true],
  ["file:vendor/golf.tgz", false],
  ["github:someone/golf", false],
])("a project that has golf from %s needs a copy: %s", (source, needsCopy) => {
  const project = new Project(naming(source));
  const { written, install } = init({ cwd: project.root });
  const copies = written.filter((file) => file.endsWith(".tgz"));
  expect(copies).toHaveLength(Number(needsCopy));
  expect(install).toBe(needsCopy ? `npm install --save-dev ./${copies[0]}` : undefined);
});

test("with no terminal it asks nothing, and a second run changes nothing", () => {
  const project = new Project();
  expect(project.golf("init", "mon jeu é")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("wrote src/main.ts"),
  });
  const config = project.read("mon jeu é/golf.config.json");
  expect(JSON.parse(config).entries.game.target).toBe("html");
  const again = project.golf("init", "mon jeu é", "--target", "js1k");
  expect(again).toMatchObject({ status: 2, stderr: expect.stringContaining("there already") });
  expect(project.read("mon jeu é/golf.config.json")).toBe(config);
});

test("beside other code it keeps every file, and takes a folder of its own", () => {
  const own = ["src/main.ts", "tsconfig.json", "package.json", ".gitattributes", ".gitignore"];
  const project = new Project(
    Object.fromEntries([...own, "node_modules/golf/config.schema.json"].map((file) => [file, "mine"])),
  );
  const { written, kept } = init({ cwd: project.root, target: "dwitter" });
  expect(own.map((file) => project.read(file))).toEqual(own.map(() => "mine"));
  expect(kept).toEqual([".gitignore", "package.json"]);
  expect(written).toEqual(expect.arrayContaining(["game/main.ts", "game/tsconfig.json", "game/dwitter.d.ts"]));
  expect(project.read("golfed/.gitattributes")).toMatch(/^\* -text$/m);
  expect(project.read("golf.config.json")).toContain("./node_modules/golf/config.schema.json");
});

test("this repository uses the starter's workflow", () => {
  const read = (file) => readFileSync(new URL(`../../${file}`, import.meta.url), "utf8");
  expect(read(".github/workflows/golf.yml")).toBe(read("starters/golf.yml"));
});
