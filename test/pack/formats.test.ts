import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { inflateRawSync } from "node:zlib";
import fc from "fast-check";
import { Packer } from "roadroller";
import { describe, expect, test } from "vitest";
import { deflate } from "../../src/pack/containers/deflate.js";
import { deflatePage, readDeflatePage } from "../../src/pack/containers/deflate-page.js";
import { threeInTwo, twoInOne } from "../../src/pack/containers/two-in-one.js";
import { unzipPage, ZIP_BYTES, zipPage } from "../../src/pack/containers/zip.js";
import { abbreviate, tokenClass } from "../../src/pack/roadroller/abbreviations.js";
import { MOST_FOR_ROADROLLER, roadroll } from "../../src/pack/roadroller/index.js";
import { roadrollerParameters } from "../../src/pack/roadroller/parameters.js";
import { Project } from "../temporary-project.js";
import { programOf } from "./browser-view.js";
import { texts } from "./texts.js";

const GAME = readFileSync(new URL("fixtures/breakout.txt", import.meta.url), "utf8").trimEnd();
const effort = "quick";

test("zopfli leaves the process's error handlers alone", async () => {
  const handlers = () => ["uncaughtException", "unhandledRejection"].map((event) => process.listeners(event));
  const before = handlers();
  expect(inflateRawSync(await deflate(Buffer.from(GAME), effort)).toString()).toBe(GAME);
  expect(handlers()).toEqual(before);
});

describe("the deflate page", () => {
  test("costs at most 140 bytes besides the markup and the stream", async () => {
    const page = await deflatePage("<canvas id=c>", `${GAME}"€😀"`, { effort });
    expect(readDeflatePage(page)).toEqual({ markup: "<canvas id=c>", script: `${GAME}"€😀"` });
    const stream = await deflate(Buffer.from(`\n${GAME}"€😀"`), effort);
    expect(page.length - stream.length - "<canvas id=c>".length).toBeLessThanOrEqual(140);
  });

  test.each([
    ["<p>", "onload=f"],
    ["", "setTimeout(()=>document.body)"],
    ["<p>é", "f()"],
    ["<p onclick=f()>", "let f=g"],
  ])("writes the whole page for %s and %s", async (markup, script) => {
    const page = await deflatePage(markup, script, { effort });
    expect(readDeflatePage(page)).toEqual({ markup: `${markup}<script>${script}</script>` });
  });
});

describe("the zip", () => {
  test.each([GAME, "é"])("is one that unzip accepts, and that advzip cannot shrink (%#)", async (page) => {
    const zip = Buffer.from(await zipPage(page, "normal"));
    const project = new Project({ "a.zip": zip });
    expect(project.run("unzip", ["-t", "a.zip"]).status).toBe(0);
    expect(project.run("unzip", ["-p", "a.zip", "index.html"]).stdout).toBe(page);
    expect(Buffer.from(unzipPage(zip)).toString()).toBe(page);
    expect(zip.length).toBeLessThanOrEqual(ZIP_BYTES + Buffer.byteLength(page));
    execFileSync("advzip", ["-z", "-4", project.path("a.zip")]);
    expect(readFileSync(project.path("a.zip")).length).toBe(zip.length);
  });

  test("is refused when damaged or too large", async () => {
    const zip = Buffer.from(await zipPage("abc", effort));
    expect(() => unzipPage(zip, 2)).toThrow(/limit of 2 bytes/);
    expect(() => unzipPage(zip.subarray(0, 60))).toThrow(/no directory/);
    expect(() => unzipPage(zip.fill("x", 40, 41))).toThrow(/checksum/);
  });
});

describe("Roadroller", () => {
  test.each(["text", "deflated"])(
    "as %s, gives any text back through a page and leaves no global",
    async (container) => {
      const { parameters } = await roadroll("a", { container });
      for (const [abbreviations, sample] of fc.sample(texts, { seed: 1, numRuns: 8 }).entries()) {
        const text = Buffer.from(`a${sample.slice(0, 300)}`).toString();
        const { script } = await roadroll(text, { container, parameters: { ...parameters, abbreviations } });
        const globals = { TextDecoder, eval: (code) => code };
        expect(runInNewContext(script, globals)).toBe(text);
        expect(Object.keys(globals)).toEqual(["TextDecoder", "eval"]);
        expect(script).toMatch(/^eval\([^\0\r\x80-\uffff]*$/);
      }
    },
  );

  test("abbreviations expand to exactly the text", () => {
    const expands = (text, count) => {
      const abbreviated = abbreviate(text, count);
      let expanded = abbreviated.text;
      const next = () => expanded.match(tokenClass(abbreviated));
      for (let token = next(); token; token = next()) {
        const [word, ...rest] = expanded.split(token[0]);
        expanded = rest.join(word);
      }
      expect(expanded).toBe(text);
    };
    fc.assert(fc.property(texts, fc.nat(31), expands), { seed: 1 });
  });

  test("a seed decides the bytes, saved parameters give them again, and they beat the package's defaults", async () => {
    const options = { container: "deflated", effort: "normal", seed: 2 };
    const first = await roadroll(GAME, options);
    expect(await roadroll(GAME, options)).toEqual(first);
    const parameters = roadrollerParameters.parse(JSON.parse(JSON.stringify(first.parameters)));
    expect(await roadroll(GAME, { container: "deflated", parameters })).toEqual(first);
    const { firstLine, secondLine } = new Packer([{ data: GAME, type: "text", action: "eval" }], {}).makeDecoder();
    const [ours, theirs] = await Promise.all([first.script, firstLine + secondLine].map((s) => zipPage(s, effort)));
    expect(ours.length).toBeLessThan(theirs.length);
  });

  test.each(["", "\ud800", "\uFEFF€", "a".repeat(MOST_FOR_ROADROLLER + 1)])(
    "declines what it cannot give back (%#)",
    async (text) => {
      expect(await roadroll(text, { container: "text" })).toBeUndefined();
    },
  );
});

describe("several characters in one", () => {
  test("a dweet holds 194 characters, and a tweet over 300", () => {
    expect([...twoInOne(GAME.slice(0, 194))]).toHaveLength(140);
    const tweet = threeInTwo(GAME.slice(0, 310));
    expect(tweet.length).toBeLessThanOrEqual(280);
    expect(tweet).toMatch(/^[\0-\u10ff]*$/);
  });

  test.each([twoInOne, threeInTwo])("%o gives the text back, even when normalised", (squeeze) => {
    const printable = fc.string({ maxLength: 300, size: "max" });
    let packed = 0;
    const survives = (text) => {
      const script = squeeze(text);
      if (script) expect(programOf(script.normalize(), text)).toBe(text);
      if (script) packed++;
    };
    fc.assert(fc.property(fc.oneof(printable, texts), survives), { seed: 1, numRuns: 150 });
    expect(packed).toBeGreaterThan(100);
  });
});
