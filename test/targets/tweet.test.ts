import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { build } from "../../src/index";
import { costOf } from "../../src/pack/index";
import { twitterText } from "../../src/pack/links";
import { targetNamed } from "../../src/targets/index";
import { costFor } from "../../src/targets/pack-entry";
import { Project } from "../temporary-project";
import { pack, REPEATS } from "./helpers";

const run = (code) => runInNewContext(code, { a: { top: 6, style: { top: 3 } } });

test.each([
  ["a member", "a.top", "a .top"],
  ["a chain", "a.style.top", "a .style.top"],
  ["a link in a link's path", "a.top/(a.top)", "a .top/(a .top)"],
  ["a string", '"https://example.com/a"', '"https://example\\.com/a"'],
  ["a template", "`a.top`", "`a\\.top`"],
  ["a number's member", "1.5.top", "1.5 .top"],
  ["a comment", "1//a.top", "1//a.top"],
  ["a comment's words", "1// a.top", "1// a .top"],
  ["a pattern", '/(a.top)/.test("a-top")', "eval('/(a\\.top)/.test(\"a-top\")')"],
  ["a raw template", "String.raw`a.top`", "eval('String.raw`a\\.top`')"],
  ["a letter that would be normalised", '"e\u0301".length', "eval('\"e\\u0301\".length')"],
  ["a character that would be refused", '"\uffff".length', "eval('\"\\uffff\".length')"],
])("the site leaves a tweet with %s as it is", async (_, text, expected) => {
  const { code, size } = await pack("tweet", text);
  expect(code).toBe(expected);
  expect(size).toBe(code.length);
  expect(run(code)).toBe(run(text));
});

test("a packed tweet has no link", async () => {
  const { code } = await pack("tweet", `${REPEATS}(a.top)*(a.style.top)`);
  expect(code).toContain("eval(");
  expect(twitterText().extractUrlsWithIndices(code)).toEqual([]);
  expect(run(code)).toBe(18);
});

test("the search counts what it costs to break each link", () => {
  const options = costFor(targetNamed("tweet"), "", { packer: "none" });
  const sizes = ["_.top=$.id", "a.top=$.id", "a.top=b.id"].map((text) => costOf(Buffer.from(text), [], options).size());
  expect(sizes).toEqual([10, 11, 12]);
});

test("a script far too long for any post is refused", async () => {
  await expect(pack("tweet", `"${"é".repeat(25_000)}."`, "none")).rejects.toThrow(/at most 25000/);
});

test("the search finds a name that makes no link", async () => {
  const source = "onclick = ({ target }) => { console.log(target.id, target.name, target.style, target.top); };";
  const project = new Project({ "main.js": source });
  const options = { target: "tweet", effort: "quick", workers: 1, verify: false };
  await build({ cwd: project.root, entries: ["main.js"], output: "golfed/out.js", ...options });
  expect(project.read("golfed/out.js")).toMatch(/[_$]\.target\.name/);
});
