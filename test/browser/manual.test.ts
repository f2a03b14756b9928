// Runs the commands that the manual shows. It is a browser test because one of them needs Chromium.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { BIN, Project } from "../temporary-project.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const DOCS = readdirSync(join(ROOT, "docs"), { recursive: true }).flatMap((name) =>
  name.endsWith(".md") ? `docs/${name}` : [],
);
const PAGES = ["README.md", "CHANGELOG.md", ...DOCS].map((file) => [file, readFileSync(join(ROOT, file), "utf8")]);
const MANUAL = PAGES.map(([, text]) => text).join("\n");
const all = (pattern, text = MANUAL) => [...new Set([...text.matchAll(pattern)].map((match) => match[1]))];

const COMMANDS = [
  ...new Set(
    all(/^```sh\n(.*?)^```/gms)
      .flatMap((block) => block.split("\n"))
      .map((line) => line.replace(/\s+#.*/, "").replace("npx golf", "golf"))
      .filter((line) => /(^|\| )golf /.test(line)),
  ),
];

const PROGRAM = "onkeydown = (event) => { document.title = event.key; }; console.log(1);";

let built: object | undefined;

/** A small project that has every file that the commands name. */
function projectFor(command) {
  if (command.startsWith("golf init")) return new Project();
  if (built) return new Project(built);
  const page = `<script>${PROGRAM}</script>`;
  const files = {
    "golf.config.json": { entries: { game: { source: "src/main.ts", effort: "quick" } } },
    "src/main.ts": PROGRAM,
    "entry.zip": Buffer.from(zipSync({ "index.html": Buffer.from(page) })),
    ...Object.fromEntries(["game.js", "packed.js", "by-hand.js"].map((name) => [name, PROGRAM])),
    ...Object.fromEntries(["index.html", "entry.html", "readable.html", "packed.html"].map((name) => [name, page])),
  };
  const project = new Project(files);
  expect(project.golf("build", "--no-verify").status).toBe(0);
  const saved = project.read("golfed/game.search.json");
  built = { ...files, ...project.golfed(), "runs/1/game.search.json": saved, "game.search.json": saved };
  return projectFor(command);
}

test.each(COMMANDS)("%s", async (command) => {
  const project = projectFor(command);
  if (/^golf dev|--watch/.test(command)) {
    const running = project.start(...command.split(" ").slice(1));
    await running.says(/http:\/\/|[Ww]atching/);
    running.interrupt();
    expect((await running.ended).stderr).not.toMatch(/error/i);
    return;
  }
  const script = `node=$1 bin=$2; golf() { "$node" "$bin" "$@"; }; ${command}`;
  const { status, stderr } = project.run("bash", ["-eo", "pipefail", "-c", script, "-", process.execPath, BIN]);
  expect(status, stderr).toBe(0);
});

test("the manual shows commands, and each option that it gives a command exists", () => {
  expect(COMMANDS.length).toBeGreaterThan(10);
  const mentions = all(/`(?:npx )?golf (\w+ [^`]*--[^`]*)`/g);
  for (const name of new Set(mentions.map((mention) => mention.split(" ")[0]))) {
    const help = execFileSync(process.execPath, [BIN, name, "--help"], { encoding: "utf8" });
    const options = all(/ (--[\w-]+)/g, mentions.filter((mention) => mention.startsWith(name)).join(" "));
    for (const option of options.filter((option) => option !== "--help")) expect(help).toContain(option);
  }
});

test("the benchmarks and fuzzers that it names exist", () => {
  const { scripts } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  expect(Object.keys(scripts)).toEqual(expect.arrayContaining(all(/npm run ([\w:]+)/g)));
  expect(all(/tsx (scripts\/[\w/.-]+)/g).filter((file) => !existsSync(join(ROOT, file)))).toEqual([]);
});

test.each(PAGES)("the links in %s lead somewhere", (file, text) => {
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  const broken = all(/\]\((?!https?:)([\w./#-]+)\)/g, text.replace(/```.*?```|``.*?``|`.*?`/gs, "")).filter((link) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(ROOT, dirname(file), path) : join(ROOT, file);
    if (!existsSync(target)) return true;
    return (
      anchor &&
      !all(/^#+ (.*)/gm, readFileSync(target, "utf8"))
        .map(anchorOf)
        .includes(anchor)
    );
  });
  expect(broken).toEqual([]);
});
