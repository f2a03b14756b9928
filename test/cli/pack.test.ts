import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { InputError, pack } from "../../src/index.js";
import { BIN, Project } from "../temporary-project.js";

const game = readFileSync(new URL("../pack/fixtures/breakout.txt", import.meta.url), "utf8").trimEnd();
const QUICK = ["--effort", "quick"];

function piped(input, ...args) {
  return spawnSync(process.execPath, [BIN, "pack", "-", ...QUICK, ...args], { input, encoding: "utf8" });
}

function evaluated(script) {
  const globals = { eval: (text) => Object.assign(globals, { text }) };
  runInNewContext(script, globals);
  return globals;
}

test("a pipe, a file with a BOM and the library give one script, which evaluates the exact text", async () => {
  const text = `${game}\r\n// café\r\n`;
  const { stdout, stderr, status } = piped(text);
  expect(status).toBe(0);
  expect(evaluated(stdout).text).toBe(text);
  expect(stderr).toContain(`${Buffer.byteLength(text)} bytes to ${Buffer.byteLength(stdout)} bytes`);
  expect(stderr).toContain("CRLF");

  const project = new Project({ "my game.js": `\uFEFF${text}` });
  expect(project.golf("pack", "my game.js", "-o", "out/packed.js", ...QUICK)).toMatchObject({ status: 0, stdout: "" });
  expect(project.read("out/packed.js")).toBe(stdout);
  expect((await pack(text, { effort: "quick" })).script).toBe(stdout);
});

test("gives back the input where packing does not pay, or eval could not run it", async () => {
  expect(await pack("a=1\r\n")).toMatchObject({ script: "a=1\r\n", packer: "none", warning: undefined });
  const module = `export let a;${"console.log(a);".repeat(20)}`;
  expect(await pack(module)).toMatchObject({ script: module, warning: expect.stringContaining("module") });
  const hidden = `let score="</script>";setTimeout("score");${game}`;
  expect(await pack(hidden)).toMatchObject({ script: hidden, warning: expect.stringContaining("`score`") });
  await expect(pack(hidden, { target: "html" })).rejects.toThrow(InputError);
});

test.each(["js13k", "demoscene", "tweet"])("says why a text stays unpacked for %s", async (target) => {
  const { warning } = await pack(`let score;setTimeout("score++");${game}`, { target, effort: "quick" });
  expect(warning).toContain("`score`");
});

test("makes no page of a module, and warns of a text that is not JavaScript", async () => {
  for (const target of ["html", "js13k"]) await expect(pack("export let a", { target })).rejects.toThrow(/module/);
  expect((await pack("a=1\nlet b: number", { target: "js13k" })).warning).toMatch(/does not parse.*\(2:5\)/);
  expect((await pack("if(t)return", { target: "dwitter" })).warning).toBeUndefined();
});

test.each(["dwitter", "tweet"])("quotes nothing for HTML's sake in a post for %s", async (target) => {
  for (const text of ["a='</script>'", "if(t)return'</script>'"]) {
    expect(Buffer.from((await pack(text, { target })).bytes).toString()).toBe(text);
  }
});

test("makes no page in which an open svg would eat the script", async () => {
  await expect(pack("a<b", { html: "<svg id=s>" })).rejects.toThrow(/Close that element/);
  expect((await pack("a>b", { html: "<svg id=s>" })).script).toBe("a>b");
  expect((await pack("a<b", { html: "<svg id=s></svg>" })).script).toBe("a<b");
});

test("says when a file's name promises another target", () => {
  const { stderr } = new Project({ "a.js": "a=1" }).golf("pack", "a.js", "-o", "a.zip");
  expect(stderr).toContain("add --target js13k");
});

test("tells how far a long search is", async () => {
  const steps = [];
  await pack(game, { packer: "roadroller", effort: "quick", onProgress: (...step) => steps.push(step) });
  expect(steps).toEqual([0, 1 / 3, 2 / 3].map((fraction) => ["roadroller", expect.closeTo(fraction)]));
});

test("ends quietly when its reader has gone", async () => {
  const child = spawn(process.execPath, [BIN, "pack", "-", ...QUICK]);
  child.stdout.destroy();
  child.stdin.end("a=1");
  const [errors, [status]] = await Promise.all([child.stderr.toArray(), once(child, "close")]);
  expect([errors.join(""), status]).toEqual(["3 bytes to 3 bytes: not packed\n", 0]);
});

test("makes a page, and reports a budget as JSON", () => {
  const { stdout, status } = piped(game, "--html", "<canvas id=c>", "--budget", "500", "--json");
  const { script, size, failures } = JSON.parse(stdout);
  expect(status).toBe(1);
  expect(size).toBe(Buffer.byteLength(`<canvas id=c><script>${script}</script>`));
  expect(failures).toMatchObject([{ kind: "over-budget" }]);
});

test("takes RegPack's flags, and keeps the decoder off the names that they protect", () => {
  const flags =
    "--crushGainFactor 1 --crushLengthFactor=0 --reassignVars 1 --withMath false --no-hash2DContext --hashAllObjects";
  const { stdout, stderr } = piped(game, ...flags.split(" "), "--varsNotReassigned", "_ G", "--contextType", "0");
  const { text, ...assigned } = evaluated(stdout);
  expect(text).toBe(game);
  expect(Object.keys(assigned).filter((name) => "_G".includes(name))).toEqual([]);
  expect(stderr).toMatch(
    /Ignored --crushGainFactor: .*--effort max.*\nIgnored --reassignVars, --hashAllObjects: .*golf build/,
  );
});

test.each([
  [["--wrapInSetInterval", "true"], game, /Call setInterval/],
  [["--withMath"], game, /Write with\(Math\)/],
  [["--no-useES6"], game, /ES2015/],
  [["--packer", "zip"], game, /not one of: auto/],
  [[], Buffer.from([0x61, 0xe9]), /standard input: .*not UTF-8/],
  [[], "a".repeat(2 ** 21), /limit of 1048576 bytes/],
])("refuses bad input with %j", (args, input, message) => {
  expect(piped(input, ...args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test("never writes over its input", () => {
  const project = new Project({ "game.js": game });
  expect(project.golf("pack", "game.js", "-o", "./game.js")).toMatchObject({ status: 2 });
  const input = openSync(project.path("game.js"), "r");
  const args = [BIN, "pack", "-", "-o", project.path("game.js")];
  expect(spawnSync(process.execPath, args, { stdio: [input, "pipe", "pipe"] }).status).toBe(2);
  closeSync(input);
  expect(project.read("game.js")).toBe(game);
});
